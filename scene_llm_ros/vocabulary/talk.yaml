# The words of open-ended requests. Patterns are spelt as in grammar.yaml.

courtesy: [please, hey|hi|hello there|robot|, ok|okay|so|now|sorry|wait|oops, can|could|would|will you, for me|us]
describing: [describe, describing, description, tell me|us more|something|all|everything|a_bit|a_little| about,
  what do you know about|of, what can you tell me|us about, what can you say about, look|looks like,
  details|information|info|facts on|about|of|for, explain, characterise, characterize, caption, identify,
  depict, portray, say something|a_word|a_few_words about, what kind|sort|type of thing|object|item,
  talk about, fill me in, brief me, report on, how would you recognise|recognize, is it like,
  sentence|sentences|line|lines|word|words|note|notes|paragraph|basics|or_two on|about, write up, remind me,
  what am i looking at, what they|these|those are, what are they|these|those, curious about, what exactly is,
  what is that|this thing|object, you have recorded|stored|got on|for|about, tell me what you see, report covering]
summing: [summarise, summarize, summary, sum up, overview, rundown, run down, recap, in common, compare,
  comparison, outline, relate, related, similar, differ, difference, different, go over|through, gist, round up]
# With a noun and no ID, the request must open so. "The chair that looks like a throne" is to be found.
portraying: [describe|summarise|summarize|compare|characterise|characterize, tell me|us more| about,
  what do you know about, what tell me|us about, give me|us| a|an short|brief|quick| description|summary|overview of]
whole: [the|this|that whole|entire| scene|room|space|place|area|environment|map|flat|apartment|house|layout,
  your map|memory]
surroundings: [surroundings, scene, room, environment, layout, everything, around, here, you see|saw, you have seen|mapped|found,
  you can see, all the objects|things, overview]
touring: [tour, look|looking around and, have|take a look around, show me|us around, paint me|us| a picture,
  picture|idea|sense|impression|feel of|for the|this room|place|space|scene|area, lay of the land, and what is in it|here,
  walk|talk|take|guide me|us through the|this room|place|space|scene|area|layout|map,
  what objects|things|items| is|are in|on your map|memory, what kind|sort|type of environment|place|space is this]
# A request with no noun is for the scene if it is like one of these.
scene: [describe the scene, what is this room like, what does this place look like, what kind of place is this,
  what have you seen, what have you seen so far, what do you see around you, give me an overview, give me a tour,
  show me around, what is around here, what is it like in here, look around and tell me what is there,
  paint me a picture, set the scene for me, what is your impression of this space, how is the room furnished,
  how is this room laid out, how are things arranged here, what are the main things here, what did you map,
  what stands out in this room, take me on a quick tour of the room, walk me through the room,
  what would i see if i walked in, help me picture where we are, what do you remember of this place,
  what is around you, what have we got in here, what did you find, where are we describe it, tell me what it is like here,
  what is in this room, what kinds of things are in here, list what you can see]

choosing_cues: [which, choose, pick, select, decide, prefer, recommend, better, best, out of, among, amongst]
# These are no part of a need.
choosing: [which one|ones|object|thing|item| of| these|those|them|the_following|, choose|pick|select|decide between|from|among|,
  out of, among, amongst, between, would you recommend|choose|pick|prefer, is|would_be the| better|best|right suited|choice|one|,
  the| one that|, should|could|can|would|do|shall i|we use|take|choose|pick|grab|need|go_to|go_with, please, of, or]
using: [use, used, using, better, best, good, suit, suits, suited, suitable, useful, help, helps, should i|we, can|could i|we,
  would i|you, lets|let me, need, want, for]
ranks:
  farthest from: [farthest, furthest, farther, further, most distant|remote]
  closest to: [closest, closer, nearest, nearer]
  largest: [largest, larger, biggest, bigger, bulkiest, bulkier, most|more space|room]
  smallest: [smallest, smaller, tiniest, tinier, least|less space|room, most|more compact]
  tallest: [tallest, taller]
  shortest: [shortest, shorter]
  longest: [longest, longer, widest, wider]
  highest: [highest, higher, topmost, uppermost]
  lowest: [lowest, lower]
  darkest: [darkest, darker]
  lightest: [brightest, brighter, palest, paler, lightest|lighter in| colour|color|coloured|colored]
# A choice by one of these is left to the grammar.
unmeasured: [left, leftmost, right of, on the|my right, rightmost, behind, in front, heavier, heaviest, lighter, lightest,
  cheaper, cheapest, expensive, newer, newest, older, oldest, cleaner, cleanest, prettier, prettiest]

# These ask for a plan.
planning: [how do|would|should|shall|might i|we|you|one best| go_about|, how to, how does one,
  a|the short|quick|simple| plan|steps|instructions|procedure|checklist|routine|guide to|for|on how_to|how_i_can|,
  steps do|should|would|must i|we need_to| take|follow to|for, step by step how_to|how_do_i|guide_to|instructions_for|,
  walk|talk|guide|take me|us through how_to|, what do|should|must|shall i|we need_to|have_to| do to|in_order_to|first|,
  what is the best|easiest|right|quickest way to, what is a good way to, teach|show|tell me|us how to|i_can|i_should, help me|us plan,
  you plan how_to|out|, what are the steps to|for|of|, what is the plan|procedure,
  make|give|write|draft|outline|need me| a short|quick|simple| plan to|for|, give|list|tell me| the steps to|for|of|]
# So do these, where they open a sentence.
heading: [plan|steps|instructions|procedure|checklist to|for|on|out| how_to|]
# These ask for a direction.
turning: [how do|should|must|can i|we| have_to| turn to|around|so, how do|should|must i|we have_to| move|go|face|walk to]
# These ask for a plan only if the goal is a listed chore, or opens with one of `arranging`. Anything else is a need.
wondering: [how can|could i|we, help me|us to|]
arranging: [set up, arrange, organise, organize, prepare, get ready, tidy, clean, clear, sort, declutter, host, rearrange]
# These open a wish, and are no part of its goal.
wishing: [i|we would like to, i|we just| want|need|have to, i am trying to, we are trying to]

# What several things may have in common, and how that is said.
kinds: {seat: seats, table: tables, cup: cups, dish: dishes, food: food, book: books, lamp: lamps, toy: toys, tool: tools,
  appliance: appliances, electronics: electronics, decoration: decorations, container: containers, furniture: furniture}

# A use can follow "to" unless it opens with one of the first, or holds one of the second.
no_verbs: [i, "i'm", "i've", my, the, these, this, those, that, it, "it's", we, our, there, a, an, something, someone, somebody,
  some, somewhere, too, no, not, what, where, who, how, they, he, she, everyone, everything, guests, for, all, time, one, two]
stating: [is, are, am, has, have, was, were, needs, keeps, will, "won't", "can't", cannot, i, "i'm"]
turned_round: {my: your, me: you, myself: yourself, our: your, us: you, mine: yours}

# Besides those of its notes and its claims, a sentence may have only these.
own_words: [a, all, also, among, an, and, are, be, both, but, can, choose, do, fit, has, have, here, i, in, is, it, no, none, nothing,
  object, of, one, or, see, seen, take, that, the, them, there, these, they, this, to, used, which, with, would, you]
