# Things whose name says their shape, which a box alone would not tell.
round: [ball, globe, plate, bowl, mug, cup, bottle, jar, can, bucket, barrel, cooking pot,
  frying pan, apple, orange, tyre, wheel, balloon]

# What "what is it made of?" chooses among, by the object's picture.
materials: [wood, metal, plastic, glass, fabric, leather, paper, cardboard, ceramic, stone]
