# The phrases that a question is made of, by the part that they play. The longest phrase wins.

# Plurals that dropping an "s" gets wrong.
plurals:
  shelves: shelf
  bookshelves: bookshelf
  knives: knife
  loaves: loaf
  mice: mouse
  people: person
  men: man
  women: woman
  tomatoes: tomato
  potatoes: potato
  thermoses: thermos
  cookies: cookie
  thermos: thermos
  clothes: clothes
  scissors: scissors
  pliers: pliers
  stairs: stairs

# What is asked.
intent:
  count: [how many, count, number of]
  color: [what color, what colour, which color, which colour, color of, colour of]
  exists: [is there, are there, do you see, can you see, did you see, have you seen, do we have,
           do you have, do i have]
  where: [where, where's, wheres]
  what: [what, what's, whats]
  which: [which]

copula: [is, are, was, were]

relation:
  on: [on, on top of, upon, atop, onto]
  in: [in, inside, inside of, within]
  under: [under, below, beneath, underneath]
  above: [above, over]
  near: [near, near to, next to, beside, by, close to, alongside, adjacent to, at, around, against]
  closest: [closest to, nearest to, closer to, nearer to]
  farthest: [farthest from, furthest from, farther from, further from, far from, away from,
             far away from, farthest away from, furthest away from, farther away from,
             further away from]

# A superlative before its noun: "the nearest chair".
superlative:
  closest: [closest, nearest, closer, nearer]
  farthest: [farthest, furthest, farther, further, most distant]

# Relations that are recognised but not computed. A reply says that it left them out.
unsupported: [left of, right of, to the left, to the right, on the left, on the right, on your left,
              on your right, on my left, on my right, left, right, leftmost, rightmost, behind,
              in front of, between, opposite, across from, facing, not, without, except, isn't,
              aren't, or, biggest, largest, smallest, tallest, shortest, highest, lowest]

all: [all, every, both, each, list]
viewer: [me, you, us, the robot, here]
anything: [thing, things, object, objects, item, items, something, anything, everything, stuff]
details: [with]
link: [to, from]
that: [that, that's, which is, which are]
and: [and]
participle: [located, sitting, standing, lying, resting, hanging, placed, mounted, kept]

# Words that change nothing.
article: [a, an, the, my, our, your]
filler: [some, any, this, these, those, it, its, it's, they, them, one,
         ones, of, please, thanks, thank you, hey, hi, hello, can you, could you, would you,
         will you, can i, can we, do you know, tell me, i need, i want, i'd like, i would like,
         i am looking for, i'm looking for, i, we, find, find me, locate, show, show me, get,
         get me, bring, bring me, fetch, fetch me, grab, grab me, give me, hand me, pass me, take,
         take me to, pick, pick up, point at, point to, point out, look for, look at, search for,
         go to, go over to, move to, walk to, drive to, navigate to, head to, highlight, select,
         for me, to find, there, do, does, did, see, seen, have, has, got, sits, stands, lies, rests,
         hangs, in this room, in the room, in here, in the scene, in total, around here, altogether,
         now, right now, just, currently, directly, colored, coloured, you can see, you see,
         you have seen]
