# The words of a conversation. Phrases are written as in grammar.yaml, whose own phrases are known
# too. Of two as long, the one here wins.

roles:
  # Hesitations and hedges, beside the grammar's own fillers.
  filler:
    hedge: [um, umm, uh, er, erm, oh, ah, hm, hmm, oops, wait, though, obviously, definitely,
            probably, perhaps, roughly, approximately, by any chance, i think|guess|believe,
            would you say, alright]
    other: [well, at all, all right, for, as for, wise, you just| listed|mentioned|named,
            in|on|from the|your|that list, while you are at it, has|have to be, must be]
  pronoun:
    one: [it, this|that one|thing|object|item, the same one|thing]
    many: [they, them, these|those ones|things|objects|items, them|they all|both,
           the whole| lot|bunch|group|rest, each|every single| one, the|these|those two|three|four]
  possessive: {one: [its], many: [their]}
  pointing: {one: [this, that], many: [these, those]}
  # What says that the last question is meant again.
  again: [what|how about|bout|of, same question|thing|again| for|with|but|,
          do| the same for|with|about, let us| move|moving on to, also|would like to know about,
          likewise, ditto, now, now do, next, then, also, too, as well, instead, actually, sorry,
          rather, again, this time, i mean|meant|said to_say|, i was|am asking|talking about,
          repeat that|, same, make that, let us try|do, go| back to, my mistake|bad|fault,
          i should have said|specified|mentioned, on second thought|thoughts, scratch that, i forgot to say,
          to be clear]
  # Verbs by which one chooses, and asks for nothing new.
  choosing: [i|we want|wanted|need|prefer|would_like, pick, choose, select, take, use, try, prefer,
             go with|for, let us, say, give me, i am after, i will have, switch to,
             narrow it|that down to]
  other: [other, others, another, different, remaining, else, alternative, next one, one more,
          any more]
  command: [head over|back]
  wrong: [wrong, incorrect, not what i wanted|needed]
  no: [no, nope, nah, no no]
  yes: [yes, yeah, yep, yup, correct, exactly, sure, just|exactly what i needed|wanted]
  not: [anything|all|any but|except, didn't, didnt, did|do not mean, didn't|didnt mean, except,
        other than, apart from]
  ordinal:
    1: [former, at the top|start|beginning of the|your list]
    -1: [last, final, latter, at the end|bottom of the|your list]
    -2: [second|2nd|next to| last, last but one, penultimate]
    7: [seventh, 7th]
    8: [eighth, 8th]
    9: [ninth, 9th]
    10: [tenth, 10th]
  numbered: [number, option, choice, item number, nr, num]
  neighbour: [neighbour, neighbor, neighbouring, neighboring, adjacent one, one adjacent]
  place: {left: [left hand], right: [right hand]}
  most: {closest: [close], small: [littler]}
  either: [either, whichever, whatever]
  none: [neither, none]
  which: [which, what]
  # What can be asked of a thing by a word or two. Each has a question below.
  property:
    color: [what|which| colour|color|colours|colors|shade]
    size: [size, sizes, dimensions, dims, measurements, measure, height, width, length, what size,
           how big|large|small|tall|high|long|wide]
    shape: [shape, what|which shape]
    where: [where, whereabouts, location, locations, position, positions, coordinates]
    room: [what|which room|rooms]
    storey: [what|which floor|storey|level]
    distance: [distance, how far|close|near away|apart|, how many metres|meters]
    direction: [direction, what|which way|direction]
    material: [material, what|which material]
    brand: [brand, what|which brand|make]
    when: [when]
    describe: [tell me more, more details, details, go on]

questions:
  find: find {}
  color: what colour is {}?
  size: how big is {}?
  shape: what shape is {}?
  where: where is {}?
  room: which room is {} in?
  storey: which floor is {} on?
  distance: how far is {}
  direction: which way is {}?
  material: what material is {} made of?
  brand: what brand is {}?
  when: when did you last see {}?
  describe: describe {}

auxiliaries: [is, are, was, were, am, do, does, did, can, could, will, would, should, has, have]
openers: [ok, okay, so, well, hey, alright, um, oh]
# After "now" or "and", these ask the last question of another thing: "now check the sofa".
checking: [check, inspect, examine, look at]
in_all: [in total|all, altogether, overall]
# With no owner named, these are the last object's: "what does the label say?".
parts: [label, logo, lid, cap, cover, screen, display, handle, text, writing, word, letter, title,
        pattern, sticker, barcode, content, packaging, date]
quoting: [says, saying, reads, labelled, labeled]
past: [was, were, did, seen]
asking: [who, why, how, whether]
# "It" stands for nothing beside these: "is it dark in here?", "what time is it?".
of_no_thing: [in|out here, outside, outdoors, what time|day|year, raining, rains, snowing, snows,
              possible, too late|early, time to|for, to|for me|us to]
# Before "if it", these ask about the thing.
reporting: [know, tell, tell me, check, see, do you know, wonder, say, ask, sure]
# Nor does "this" before these.
not_pointed_at: [morning, afternoon, evening, week, time, way, flat, house, home, apartment,
                 building, floor, level, storey, place, scene, map, side, area, space]
# After a statement, these make it a question.
tags: [right, am i right, correct, yes, no, is not it, is it not, is it, are not they]

# What a remark that describes nothing does. Its other wordings are in paraphrases.yaml.
remarks:
  either: [either]
  neither: [neither]
  all: [all of them]
  repeat: [say that again, what]
  other: [try again, next]
  thanks: [thanks]
  cancel: [never mind]
