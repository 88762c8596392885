# Words that tell a question for the vision-language model. The notation is that of grammar.yaml.

# Dropped from the start of a question, and from its end.
courtesy: [please, hey, hi, hello, ok, okay, so, and, now, robot, thanks, thank you, for me|us, again,
           can|could|would|will you, tell me|us, do you know, do you remember, i wonder, i was wondering,
           i want|need|would_like to know, any idea, check, go and, quick question, right now, at the moment,
           currently, let me know, find out]
whether: [if, whether, that]
auxiliary: [is, are, was, were, does, do, did, has, have]
exists: [is|are|was|were there, do|did you see|notice|spot, have you seen, do we|you|i have, see]
count: [how many, count]
asking: [what, who, which, how, read, whats]
modal: [can i|we|you]
# Openings, under the one that they are read as. {last} is their last word.
opening:
  which of: [which one|ones of]
  which thing is {last}: [what is made|covered|upholstered]
  what is the {last}: [describe the pattern|design|logo|picture|print|material]

# States that the grammar would take for a place, a shape or nothing at all.
state: [open, opened, closed, shut, ajar, empty, on its side, upside down, lying down|flat,
        standing up|upright, switched|turned|powered|plugged on|off|in, made of|from|out_of, see through,
        in use, rolled|folded up]
# A question with one of these is put to the newest view, and not to the best.
changing: [open, opened, closed, shut, ajar, empty, full, filled, off, switched, turned, powered, plugged, lit,
           upright, upside, lying, standing, folded, clean, dirty, wet, tidy, messy, showing, displaying,
           screen, display, lid, inside]
# What a part or a mark is called. The question is about the thing that has it.
feature: [label, logo, lid, cap, cover, top, base, screen, display, front, side, surface, handle, text,
          writing, word, letter, title, name, brand, picture, image, photo, pattern, print, design, sticker,
          barcode, material, content, frame, seat, cushion, leg, door, kind, type, sort]
# What "sofa material?" may ask for.
property: [material, fabric, brand, make, pattern, design, text, title, label, logo, contents, flavour, flavor]
# After a relation, these are the object itself or a side of it, and not a place.
itself: [it, them, its, their, top, the top|bottom|side|sides|front|back|middle|picture|photo|image]
leaving: [leave, left]
# A question with one of these wants what is printed.
text: [say, says, said, saying, read, reads, reading, written, writing, printed, text, word, words, title,
       titled, labelled, labeled, marked, headline, heading, lettering]
# And with one of these, a name that can only be read.
maker: [brand, brands, logo, company, maker, manufacturer, makes, name, called, author, flavour, flavor]
# What follows one of these is what is printed.
quoting: [say, says, saying, read, reads, reading, titled, labelled, labeled, marked, 
          with|has the| word|words|text|title|name|headline, named]
# Verbs that may open a description after its noun: "the screen showing a map".
describing: [showing, show, shows, depicting, displaying, displays, featuring, filled, full, covered, decorated, woven,
             upholstered, wrapped, painted, made of|from|out_of]

# No picture shows these, so the answer is that it cannot be told.
invisible: [hot, cold, warm, cool, heavy, locked, unlocked, charged, working, work, works, expired, safe,
            expensive, cheap, mine, yours, ours, favourite, favorite, comfortable, comfy, loud, smell, smells,
            taste, tastes, tasty, weigh, weighs, weight, cost, costs, price, temperature, old, new, own, owns,
            belong, belongs, free, available, nice, good, best, spare, usual, edible, waterproof]
# These make it a question of use, place or measure.
elsewhere: [for, used, use, purpose, happened, like, about, far, fit, fits, reach, blocking, can, could, should,
            would, i, we, you]

# How the model is asked. {thing} is a noun, and {words} are the asker's.
prompt:
  has: "Does the {thing} have {words}?"
  is: "Is the {thing} {words}?"
  kind: "Is this {words}?"
  says: "Does the {thing} say {words}?"
  empty: "Is the {thing} empty?"
  any_text: "Is there any text on the {thing}?"
  text: "What does the {thing} say?"
  all_text: "Read all the text on the {thing}."
  description: "Describe the {thing} in one short sentence."
  yes_or_no: "\nAnswer yes or no."
  brief: "\nGive a very brief answer."
