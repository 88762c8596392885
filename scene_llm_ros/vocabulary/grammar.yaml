# The phrases that a question is made of, by the part that they play. The longest phrase wins, and
# of two as long, the later. `a|b c` is "a c" and "b c"; `a| c` is "a c" and "c"; `_` is a space.

# Words that change nothing. But a `state` is what is asked if it ends a question: "is the blind down?".
filler:
  plain: [please, thanks, thank you, hey, hi, hello, can|could|would|will you, would you mind,
          would you be so kind as to, kindly, dear, mate, buddy, robot, have we|you, got to, i mean,
          anyway, excuse me, sorry, have|has we|you|i got, do you know, tell me, for me|us, there, here,
          do, does, did, will, would, should, could, can, be able to, see, seen, got, now,
          right now|here|there, just, currently, directly, direct, immediately, immediate, exactly, also,
          only, very, really, quite, fairly, rather, slightly, somewhat, mostly, mainly, almost, partly,
          partially, completely, fully, a bit|little, kind|sort of, so, then, as well, maybe, about,
          all the way, more, most, target, desired, right answer|choice, answer, option, choice, actually,
          easily, in color|colour|shape|size, color|colour|shaped|sized|size|shape,
          in|of this|the scene|image|map|place, in here|total, around here, altogether,
          you can|will|would|should| see, you have seen, you saw, i can| see, located, placed, kept,
          positioned, situated, found, sits, stands, lies, rests, rest, lie, over there, being, been,
          appears|seems to be, looks like, made of|from|out_of, still, able to, is it possible to,
          you|we are looking for, you're|we're looking for, you|we|i want|need|seek, in question,
          i am looking for, s, located at, from behind|above, present,
          have_you|do_you_have| any idea|clue, remind me, do you happen_to| know|remember|recall,
          i|we would_like|want|need to know, i wonder, i am|was wondering, let me|us know,
          in|around|round|throughout the|my|our|this whole|entire| house|home|flat|apartment,
          have you spotted|found|noticed|counted|detected|mapped, that| you know of|about,
          do i|we own, overall, all told|together, come|came across, at the moment, at present, so|thus far,
          i|we|you have got, end|ended up]
  state: [ok, okay, straight, pretty, even, correct, colored|coloured, set, pushed, pulled, tucked, up,
          down, out, side by side, hidden, installed, together, spaced, flush,
          facing|faces to_the|the| left|right|away|forward|out|outward]

stop: [".", "?", "!", ";"]
comma: [",", ":", "(", ")"]
copula: [is, are, was, were, be, am]
that: [that, who, whose, where, which]
and: [and, plus, as well as, but]
or: [or]
not: [not, no, never, neither, nor, non, instead of, rather than, ignore, ignoring]
pattern: [pattern, patterns, design, designs, motif, logo, print on it]
link:
  to: [to, toward, towards, into]
  from: [from]
  of: [of, out of, among, amongst]
  than: [than]
  than_to: [than to|from, than it is to|from]
if: [if, when, while, as, whilst, once, after, upon]

article:
  the: [the, these, those, the same]
  this: [this, the correct|target|desired|highlighted|selected]
  a: [a, an, some, any]
  my: [my, our, your]
  its: [its, their]
other: [other, another, others, similar, identical, matching, same]
all: [all, all of, every, both, both of, each, list, several, many, multiple, a lot|number of, lots of,
      kinds|types|sorts of, each|every single|last| one of, every single|last, a full| list of]
group: [set|row|group|pair|stack|pile|cluster|line|bunch|grouping|piece|section|type|couple of,
        sets|rows|groups|pairs|stacks|piles|bank of]
one: [one, ones]
pronoun: [it, they, them, this one, that one]
anything:
  one: [thing, object, item, whatever, something, anything, somewhere, anywhere, someplace, place, spot]
  many: [things, objects, items, everything, stuff]
viewer: [i, me, someone, somebody, you, we, us, myself, yourself, the robot|viewer|observer, my position|location]
room: [room, area, space, kitchen, bathroom, bedroom, office, classroom, living room, dining room,
       conference|meeting|hotel|laundry room, restroom, washroom, hallway, hall, lounge, lab,
       stack, pile, row, group, lot, bunch]

number:
  2: [two]
  3: [three]
  4: [four]
  5: [five]
  6: [six]
  7: [seven]
  8: [eight]
  9: [nine]
  10: [ten]
  11: [eleven]
  12: [twelve]
ordinal:
  1: [first, 1st]
  2: [second, 2nd]
  3: [third, 3rd]
  4: [fourth, forth, 4th]
  5: [fifth, 5th]
  6: [sixth, 6th]
hour: [o'clock, oclock, o clock]

# `quality` and `place` say how a thing is; `most` says that it is the most so among its like.
quality:
  large: [large, big, huge, giant, massive]
  small: [small, little, tiny, mini]
  tall: [tall]
  short: [short]
  long: [long]
  wide: [wide, broad, thick]
  narrow: [narrow, thin, skinny, slim]
  dark: [dark]
  light: [light, bright, pale]
  medium: [medium, mid|middle|medium sized|size, midsize]
  round: [round, circular, circle, oval, cylindrical, rounded]
  square: [square, squarish]
  rectangular: [rectangular, rectangle, oblong]
  open: [open, opened, ajar]
  closed: [closed, shut]
place:
  left: [left, lefthand, left to right]
  right: [right, righthand, right to left]
  front: [front, ahead, forward, infront]
  behind: [back, rear, backside]
  top: [top, upper, high, high up, up high, uppermost, overhead, top to bottom]
  bottom: [bottom, lower, low, low down, base, bottom to top]
  middle: [middle, center, centre, central, centered, centred, midst, middlemost, centermost]
  corner: [corner, corners]
  end: [end, ends, edge, last, head, foot, outer]
  alone: [alone, lone, single, solitary, isolated, by itself|themselves, on its|their own, separate]
most:
  large: [largest, biggest, larger, bigger, bulkiest, bulkier,
          takes|take|taking up the| most|more space|room]
  small: [smallest, smaller, littlest, tiniest, tinier, most compact,
          takes|take|taking up the| least|less space|room]
  tall: [tallest, taller]
  short: [shortest, shorter]
  long: [longest, longer]
  wide: [widest, wider, thicker, thickest]
  narrow: [narrowest, narrower, thinner, thinnest, skinnier, skinniest]
  dark: [darkest, darker]
  light: [lightest, lighter, brighter, brightest]
  left: [leftmost, left most, far left, most left, furthest|farthest|further|farther left,
         furthest|farthest|further|farther|closest|closer to|on the left, all the way to|on the left]
  right: [rightmost, right most, far right, most right, furthest|farthest|further|farther right,
          furthest|farthest|further|farther|closest|closer to|on the right,
          all the way to|on the right]
  top: [highest, higher, topmost, top most, closest|closer|nearest to| the ceiling]
  bottom: [lowest, bottommost, bottom most, closest|closer|nearest to| the floor|ground]
  behind: [furthest|farthest back, far back]
  closest: [closest, nearest, closer, nearer, closes, least far|distant]
  farthest: [farthest|furthest|farther|further away|, most distant, far]
part: [side, sides, hand, part, portion, direction, half, position]

# The first phrase is the one that replies use.
relation:
  on: [on, on top of, upon, atop, atop of, onto, ontop of|, hanging|hung|mounted|hangs on|from,
       attached|affixed|fixed to, supported by]
  in: [in, inside, inside of, within]
  under: [under, below, beneath, underneath, covered by]
  above: [above, over]
  higher: [higher up| than]
  lower: [lower down| than]
  same_color: [the| same color|colour as|, have|has the| same color|colour as|]
  same_size: [the| same size|height|length|width as|, have|has the| same size|height as|]
  except: [other than, except for|, excluding, not counting|including, apart|aside from]
  relative: [relative|compared to, in relation to, with respect to]
  near: [near, near to|by, nearby, next to|of, beside, besides, by, close to|by, alongside, at,
         adjacent to|, around, along, surrounding, surrounded by, on either|each|both side|sides of, flanking,
         on|at|to the side of, on|at the same side|wall|end as|with, on the same side of the room as,
         on the side of the room with]
  against: [against, touching, leaning on|against, up against, connected to]
  between: [between, in between, inbetween]
  behind: [behind, in back of, beyond]
  opposite: [opposite, opposite of|to|from, across from|, across the room from,
             on the opposite|other side of the room from, on the opposite wall from|of]
  facing_away: [facing|faces|turned|pointing away from, with| its back is| to|toward|towards|facing,
                backs onto]
  with: [with, has, have, having, containing, contains, holding, holds, covered with|in]
  closest: [closest to, nearest to, closer to, nearer to, closes to, most near, least far|distant from]
  farthest: [farthest from, furthest|further|farther|far from, away from,
             farthest|furthest|further|farther|far away from, furthest|farthest to]
  front: [in front of, infront of, ahead of]
supporting: [supporting, supports, holding up]
without: [without]
empty: [empty, bare, unoccupied, vacant]
look: [facing, face, faces, looking|look|staring|stare at|toward|towards|into|out|in|to|,
       looking|look|staring|facing straight|directly at|toward|towards, facing toward|towards|into,
       viewing, turn to|toward|towards, looking|look|facing at| the front of]
stance: [standing, stand, sitting, sit, seated, lying, laying, resting, hanging, hung, mounted,
         leaning, coming|going|walking up|down, from the side you sit on it]
# After a thing, these tie it to the asker: "the door I am facing".
mine:
  front: [that| i|we am|are currently|now| facing, that| i|we am|are currently|now| looking at]
  closest: [that| i|we am|are currently|now| sitting|standing|seated|lying|leaning| on|in|at]
enter: [enter|entering the|this| room|, walk|walking|come|coming in|into|through|in_through the| room|door|,
        from the entrance|doorway]
turned: [if|when i turn|turned around|round|back, if i look back|behind_me]
# The asker looks to one side without moving.
glance:
  left: [if|when i turn|turned my_head| to|towards the|my left side|, if|when i turn|look left,
         turn|turning my head left, if|when i look to the|my left]
  right: [if|when i turn|turned my_head| to|towards the|my right side|, if|when i turn|look right,
          turn|turning my head right, if|when i look to the|my right]
staying:
  reachable: [from|at| where i am standing|sitting|seated|, from here, from my current| position|location,
              without moving|walking|standing|going forward|backward|backwards|up|anywhere|anywhere_else|,
              without moving from my current| position|location|seat]
  visible: [from|in the direction i am facing, without turning my_head|around|or_moving|,
            if i look straight| ahead|forward]
backing: [with your|my back to|against|toward|towards, your|my back is| to|against]

command: [find, locate, show, get, bring, fetch, grab, pick, pick up|out, select, choose, chose,
          click, click on, highlight, identify, point at|to|out, look|search|looking for, spot the,
          find|show|get|bring|fetch|grab|give|hand|pass me|us, take, take|lead|guide|point|direct me|us to,
          track|hunt down, round up,
          go|move|walk|drive|navigate|head|come|get over| to, approach, use, access, check,
          switch|turn|plug on|off|in, collect, gather, retrieve, carry, inspect, examine, visit,
          indicate, show to me, i am just| after,
          i|we need|want, i|we would like, can|could|may i have|get]

# What opens a need, unless a command follows.
wish: [i|we need|want|have|ought|got|wanted|like to, i|we would like|love to, i|we must|should|wanna|gotta,
       i|we could use|do_with, i|we feel like, i am trying|going|about to, we are trying|going|about to,
       where can|could|should|do|would|shall|might i|we|one|someone, how can|could|should|do|would i|we,
       what can|could|should|do|would|shall i|we, so that| i|we can, help me|us, time to, let us,
       is|are| used to|for, good|useful|suitable for, in order to, need|want to, somewhere|anywhere|place to|for,
       something|anything for]

# What is asked, when it opens a clause.
opening:
  what: [what, what is|are, what have|has|did i|we|someone left|leave|put|placed,
         what do i|we keep|store, list|name|check what is|are]
  which: [which]
  where: [where, whereabouts, where has|have|did, i cannot|can_not find, i have| lost|mislaid|misplaced,
          what is the position|location of, how is|are, in|on|at| what|which part|side|area|corner of the room]
  there: [is|are there, do|can|did you see|notice|spot, do|did you find, have you seen,
          have|has we|you|i got, do we|you|i have]
  visible: [can|could|will|would|do i still| be_able_to| see|watch, is it possible for_me| to see|watch]
  possible: [can|could i]
  reachable: [can|could i easily| be_able_to| reach|reach_for|reach_out_for|touch|grab|pick,
              is it possible for_me| to reach|reach_for|touch]
# What is asked, wherever it stands.
intent:
  count: [how many|much, count, the| total| number|amount of, a|the total| count|tally of,
          count|tally|add up]
  color: [what|which color|colour|colors|colours|shade|hue,
          the main|dominant| color|colour of]
  size: [how big|large|small|tall|high|long|wide, what|which size|dimensions|measurements,
         the size|dimensions|measurements|height|width|length of, dimensions|measurements of|for,
         the dimensions|measurements for, how many metres|meters|centimetres|centimeters|cm long|wide|tall|high,
         what kind|sort of size, how much space|room does]
  shape: [what|which shape, the shape of]
  distance: [how far away|apart|, how close|near, the| distance, what distance,
             how many metres|meters|centimetres|centimeters|cm away|apart|,
             what_is|measure|tell_me|give_me the gap|separation|spacing, how big|large|wide is the gap,
             how much space|room is there| between, how long a walk, how long is the walk]
  direction: [which|what direction|way, where should|do i go|turn|walk|face|look, where do i have to go,
              how do|should i have_to| turn|face|move_to]
  material: [what|which kind_of|type_of| material|materials]
  side: [on|to|at| which|what side]
  kind: [what|which kind|type|sort|style of]
  describe: [describe, tell me|us about, what do you know about, a description of]
  exists: [yes or no, y n]
  truth: [true or false]
test:
  parity: [odd or even, even or odd]
  odd: [odd]
  even: [an even, is|are even]
  multiple: [divided|divisible by, a multiple of]
  more: [more than]
  fewer: [fewer|less than]
  least: [at least]
