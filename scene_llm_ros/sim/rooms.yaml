# What each kind of room holds. Kinds are dealt in this order, so a flat of one room is the first.
#
# A group is one piece of furniture, `main`, and what goes with it:
#   place     wall (the default): its back to a wall. middle: with room to walk round.
#             opposite: against the wall that the room's first piece faces, in line with it
#   chance    that the room has it; 1 if not given
#   holds     small things, of which `count` [least, most] stand on its top
#   carries   one thing in the middle of its top
#   chairs    what stands round it, facing it, or at its front if it is against a wall
#   ahead     a group in front of it
#   beside    groups in a row with it, to the left and the right by turns
#   picture   the chance of a picture on the wall above it

living room:
  size: [[6.0, 6.8], [4.0, 4.6]]
  groups:
    - main: sofa
      picture: 1
      ahead: {main: coffee table, holds: [book, bowl, cup, teapot], count: [1, 2]}
      beside: [{main: floor lamp, chance: 0.7}]
    - {main: tv stand, place: opposite, carries: tv}
    - {main: table, place: middle, chairs: chair, holds: [bottle, laptop, mug, vase], count: [2, 3]}
    - {main: plant}
    - {main: bookshelf, chance: 0.6}
    - {main: armchair, chance: 0.5, picture: 0.5}
    - {main: [backpack, ball, cardboard box, guitar]}

bedroom:
  size: [[4.2, 5.0], [3.8, 4.4]]
  groups:
    - main: bed
      picture: 0.7
      beside: [{main: nightstand, carries: lamp}, {main: nightstand, chance: 0.6, carries: book}]
    - {main: wardrobe}
    - {main: dresser, chance: 0.8, picture: 0.5, holds: [stuffed animal, vase, small plant], count: [1, 2]}
    - {main: [suitcase, backpack, guitar], chance: 0.8}
    - {main: radiator, chance: 0.6}

kitchen:
  size: [[4.8, 5.4], [4.2, 4.8]]
  groups:
    - main: sink
      beside:
        - {main: kitchen cabinet, carries: [coffee machine, toaster]}
        - {main: kitchen cabinet, carries: microwave}
        - {main: stove}
    - {main: refrigerator}
    - {main: table, place: middle, chairs: chair, holds: [bowl, bottle, cup, mug, teapot], count: [2, 4]}
    - {main: trash can}
    - {main: stool, chance: 0.4, picture: 0.8}

office:
  size: [[3.6, 4.4], [3.2, 4.0]]
  groups:
    - {main: desk, chairs: office chair, picture: 0.6, holds: [laptop, lamp, mug, telephone], count: [2, 4]}
    - {main: bookshelf}
    - {main: filing cabinet, carries: [printer, small plant]}
    - {main: trash can}
    - {main: [plant, armchair, cardboard box], picture: 0.5}

bathroom:
  size: [[3.0, 3.4], [2.6, 3.0]]
  groups:
    - {main: bathtub}
    - {main: toilet}
    - {main: washbasin}
    - {main: washing machine, chance: 0.6}
