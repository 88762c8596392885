# How a question speaks of rooms and storeys. Phrases are written as in grammar.yaml, and the words
# for kinds of room are in rooms.yaml.

any_room: [room, rooms]
this_room: [this room, my room, the| current room, the| same room as me|us]
# A storey is one of these with a number or an ordinal, or else a phrase of `storey`.
storey_words: [floor, level, storey, story]
storey:
  1: [ground|bottom|lowest floor|level|storey|story, basement, cellar]
  top: [top|highest|topmost|uppermost floor|level|storey|story, attic]
  above: [upstairs, upper floor|level|storey|story, floor|level|storey above]
  below: [downstairs, lower floor|level|storey|story, floor|level|storey below]
  here: [this|my floor|level|storey|story]

# The last word before a place: of one that something is in, and of one that the robot is sent to.
within: [in, inside, within, from, of, at, on]
toward: [to, into, go, enter, entering, visit, find, locate, search, check, reach]
# What one passes on the way to a room: "go up the stairs to the bedroom".
ways: [stair, staircase, step, door, doorway, elevator]
# What joins an order to the place before it, and what follows a verb in one.
then: [and, then, ",", ".", ;]
particles: ["off", up, down, out, away, over, back, "on", in]

# Questions whose answer is a room, or a storey.
asking:
  room: [in| which|what room|rooms, what kind|type|sort of room, how many rooms,
         list|name|show|describe me| all| the| rooms, where am i, where are we|you]
  storey: [on| which|what floor|floors|storey|storeys|story|level|levels,
           how many floors|storeys|stories|levels, upstairs or downstairs, downstairs or upstairs]
# Beside those, words that name no thing: "what rooms does the flat have?".
building: [in|of| the|this|my flat|house|building|apartment|home|map, is this, are we|you in|on,
           do|have you know|see|seen|mapped|found|visited of|about|]
