# What the relations of grammar.yaml take. Most need no line here.

# The number of landmarks, where it is not one. One plural noun can stand for them all.
landmarks: {between: 2}
# What a relation means when its landmark is left out: "the shelf above" is the top one.
alone: {under: bottom, above: top, between: middle, higher: top, lower: bottom}
# These may only list the things asked about: "the distance between", "choose between".
listing: [between]
