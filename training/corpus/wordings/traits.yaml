# What sets a target apart without a landmark. Each key is a trait; plain, comparative and superlative forms count alike.
# (a|b|) picks one alternative. Earlier entries are drawn more often; every sixth is held out of training.
# before: adjectives before the noun; phrase: a predicate that fits after the noun, "that is" and "it is".
# my_* and *_me are relative to the asker. {C} is a colour.

largest:
  before:
    - "(large|big)"
    - "(larger|bigger)"
    - "(largest|biggest)"
    - "(huge|giant|very large|really big)"
    - "(slightly|much) (larger|bigger)"
    - "(bulkiest|most sizeable)"
    - "(massive|oversized|enormous|full size)"
  phrase:
    - "the (largest|biggest) (one|)"
    - "the (larger|bigger) (one|of the two|of the 2)"
    - "(larger|bigger) than the (other|others|rest|other one)"
    - "the (largest|biggest) (of all|of them|in the room|of the three|of the group)"
    - "(larger|bigger|largest|biggest)"
    - "the (greatest|biggest) in size"
    - "not the (small|smaller) one"
    - "(large|big|larger) in size"

smallest:
  before:
    - "(small|little)"
    - "smaller"
    - "smallest"
    - "(tiny|very small|tiniest)"
    - "(slightly|much) smaller"
    - "(most compact|littlest)"
    - "(mini|compact|small sized)"
  phrase:
    - "the (smallest|smallest|tiniest) (one|)"
    - "the (smaller|smaller|tinier) (one|of the two|of the 2)"
    - "(smaller|smaller|tinier) than the (other|others|rest|other one)"
    - "the (smallest|smallest|tiniest) (of all|of them|in the room|of the three|of the group)"
    - "(smaller|smaller|tinier|smallest|smallest|tiniest)"
    - "the least (bulky|big) of them"
    - "not the (big|bigger|large|larger) one"
    - "(small|smaller) in size"

tallest:
  before:
    - "tall"
    - "taller"
    - "tallest"
    - "(very|really) tall"
    - "(slightly|much) taller"
    - "(towering|full height)"
  phrase:
    - "the (tallest|tallest) (one|)"
    - "the (taller|taller) (one|of the two|of the 2)"
    - "(taller|taller) than the (other|others|rest|other one)"
    - "the (tallest|tallest) (of all|of them|in the room|of the three|of the group)"
    - "(taller|taller|tallest|tallest)"
    - "the greatest in height"
    - "not the (short|shorter) one"

shortest:
  before:
    - "short"
    - "shorter"
    - "shortest"
    - "(very|really) short"
    - "(slightly|much) shorter"
    - "(squat|stubby|least tall)"
  phrase:
    - "the (shortest|shortest) (one|)"
    - "the (shorter|shorter) (one|of the two|of the 2)"
    - "(shorter|shorter) than the (other|others|rest|other one)"
    - "the (shortest|shortest) (of all|of them|in the room|of the three|of the group)"
    - "(shorter|shorter|shortest|shortest)"
    - "not as tall as the (other|others|rest)"
    - "not the (tall|taller) one"

longest:
  before:
    - "long"
    - "(longer|longest)"
    - "(wide|wider|widest)"
    - "(very|really) (long|wide)"
    - "(slightly|much) (longer|wider)"
    - "(lengthiest|broadest|elongated)"
  phrase:
    - "the (longest|longest|widest) (one|)"
    - "the (longer|longer|wider) (one|of the two|of the 2)"
    - "(longer|longer|wider) than the (other|others|rest|other one)"
    - "the (longest|longest|widest) (of all|of them|in the room|of the three|of the group)"
    - "(longer|longer|wider|longest|longest|widest)"
    - "the greatest in (length|width)"
    - "(long|wide)"

darkest:
  before:
    - "dark"
    - "darker"
    - "darkest"
    - "(dark|darker|darkest) (colored|coloured)"
    - "(very dark|slightly darker|much darker)"
    - "(dark|darker) toned"
  phrase:
    - "the (darkest|darkest colored) (one|)"
    - "the (darker|darker colored) (one|of the two|of the 2)"
    - "(darker|darker colored) than the (other|others|rest|other one)"
    - "the (darkest|darkest colored) (of all|of them|in the room|of the three|of the group)"
    - "(darker|darker colored|darkest|darkest colored)"
    - "(a|of a) (darker|deeper) shade"
    - "(dark|darker|darkest) in (color|colour)"

lightest:
  before:
    - "(lighter|light colored)"
    - "lightest"
    - "(light|lighter|lightest) (colored|coloured)"
    - "(pale|paler|palest)"
    - "(brighter|brightest|bright)"
    - "(light|lighter) toned"
  phrase:
    - "the (lightest|palest|lightest colored) (one|)"
    - "the (lighter|paler|lighter colored) (one|of the two|of the 2)"
    - "(lighter|paler|lighter colored) than the (other|others|rest|other one)"
    - "the (lightest|palest|lightest colored) (of all|of them|in the room|of the three|of the group)"
    - "(lighter|paler|lighter colored|lightest|palest|lightest colored)"
    - "(a|of a) (lighter|paler) shade"
    - "(light|lighter|lightest) in (color|colour)"

highest:
  before:
    - "(top|upper)"
    - "(higher|highest)"
    - "(topmost|uppermost|top most)"
    - "(high|very top)"
    - "(raised|elevated|high up)"
    - "(highest placed|highest mounted)"
  phrase:
    - "(on|at) (the top|the very top)"
    - "(higher|highest) (up|)"
    - "on top"
    - "(up high|high up|up top)"
    - "the (highest|higher|top|upper) one"
    - "(farthest|furthest) (off|from) the (ground|floor)"
    - "(above|higher than|on top of) the (other|others|rest|other one)"
    - "(closest|closer|nearest) to the ceiling"
    - "(mounted|hung|placed) (higher|highest)"

lowest:
  before:
    - "(bottom|lower)"
    - "lowest"
    - "(low|very bottom)"
    - "(bottommost|bottom most|lowermost)"
    - "(low down|low hanging)"
    - "(lowest placed|lowest mounted)"
  phrase:
    - "(on|at) the (very|) bottom"
    - "(lower|lowest) (down|)"
    - "(closest|closer|nearest) to the (floor|ground)"
    - "the (lowest|lower|bottom) one"
    - "(down low|low down|low to the ground)"
    - "(farthest|furthest) down"
    - "(below|lower than|under|underneath) the (other|others|rest|other one)"
    - "(mounted|hung|placed) (lower|lowest)"
    - "on bottom"

leftmost:
  before:
    - "left"
    - "(leftmost|left most|left-most)"
    - "far left"
    - "(left hand|left side|left-hand)"
    - "(furthest|farthest|most) left"
    - "(extreme|outer) left"
  phrase:
    - "on the left"
    - "to the left"
    - "on the left (side|hand side)"
    - "(on|to|at) the far left (side|hand side|)"
    - "(furthest|farthest) (to the|on the|) left"
    - "over (on|to) the left"
    - "all the way (to|on) the left"
    - "the (left|leftmost|left most|far left) one"
    - "(at|on) the left end (of the row|)"
    - "(most|more|further) to the left"
    - "(first|the first one) (from|on) the left"
    - "(at|on) the (extreme|very) left"
    - "(to the|) left of the (other|others|other one|rest)"
    - "on the left side of the room"
    - "(towards|toward|at) the left"
    - "on the left, not the right"
    - "(on|to) left (side|)"
    - "as far left as (it gets|you can go)"

rightmost:
  before:
    - "right"
    - "(rightmost|right most|right-most)"
    - "far right"
    - "(right hand|right side|right-hand)"
    - "(furthest|farthest|most) right"
    - "(extreme|outer) right"
  phrase:
    - "on the right"
    - "to the right"
    - "on the right (side|hand side)"
    - "(on|to|at) the far right (side|hand side|)"
    - "(furthest|farthest) (to the|on the|) right"
    - "over (on|to) the right"
    - "all the way (to|on) the right"
    - "the (right|rightmost|right most|far right) one"
    - "(at|on) the right end (of the row|)"
    - "(most|more|further) to the right"
    - "(first|the first one) (from|on) the right"
    - "(at|on) the (extreme|very) right"
    - "(to the|) right of the (other|others|other one|rest)"
    - "on the right side of the room"
    - "(towards|toward|at) the right"
    - "on the right, not the left"
    - "(on|to) right (side|)"
    - "as far right as (it gets|you can go)"

second_left:
  before:
    - "second from (the|) left"
    - "second leftmost"
    - "2nd from (the|) left"
    - "second (to|from) far left"
    - "(second|2nd) left most"
    - "next to leftmost"
  phrase:
    - "second from the left"
    - "the (second|2nd) (one|) from the left"
    - "(2nd|second) (from|on|to) the left"
    - "second (in|over) from the left (end|side|)"
    - "(next to|beside) the (leftmost|far left) one"
    - "number two (counting|starting) from the left"
    - "one (in|over) from the left end"

second_right:
  before:
    - "second from (the|) right"
    - "second rightmost"
    - "2nd from (the|) right"
    - "second (to|from) far right"
    - "(second|2nd) right most"
    - "next to rightmost"
  phrase:
    - "second from the right"
    - "the (second|2nd) (one|) from the right"
    - "(2nd|second) (from|on|to) the right"
    - "second (in|over) from the right (end|side|)"
    - "(next to|beside) the (rightmost|far right) one"
    - "number two (counting|starting) from the right"
    - "one (in|over) from the right end"

middle:
  before:
    - "middle"
    - "(center|centre)"
    - "central"
    - "(middlemost|centermost|center most)"
    - "(very middle|mid)"
    - "in-between"
  phrase:
    - "in the middle"
    - "in the (center|centre)"
    - "the (middle|center) one"
    - "in the (middle|center) of the (three|row|group|others|3)"
    - "(between|in between) the (other two|others|two others)"
    - "neither the (leftmost nor the rightmost|first nor the last) of the three"
    - "(right|directly|exactly) in the middle"
    - "the (middle|center) (one|) of the three"

room_middle:
  phrase:
    - "in the (middle|center) of the room"
    - "in the centre of the room"
    - "(near|towards|closest to|closer to) the (middle|center) of the room"
    - "(right|directly|roughly) in the (middle|center) of the room"
    - "(out|standing) in the middle of the (floor|room|space)"
    - "at the heart of the room"
    - "(centered|central|most central) in the room"
    - "in the room's (center|middle)"

corner:
  before:
    - "corner"
    - "cornered"
    - "far corner"
    - "room corner"
    - "(cornermost|corner most)"
    - "corner placed"
  phrase:
    - "in the corner"
    - "in (the|a) corner of the room"
    - "in a corner"
    - "(tucked|pushed|wedged) (in|into|away in) the corner"
    - "(near|at|by|closest to) the corner (of the room|)"
    - "where (the|two) walls meet"
    - "(right|over|back|all the way) in the corner"
    - "in the (very|far) corner"
    - "in one of the corners"

by_wall:
  phrase:
    - "against the wall"
    - "(by|next to|near) the wall"
    - "(up|right up|pushed up) against (the|a) wall"
    - "along (the|a) wall"
    - "(close to|closest to|touching|beside) (the|a) wall"
    - "(backed up to|flush with) the wall"
    - "(leaning|standing|sitting) against (the|a) wall"
    - "at the (wall|edge of the room)"

alone:
  before:
    - "(lone|single)"
    - "(solitary|isolated)"
    - "(separate|standalone)"
    - "lonely"
    - "(solo|stray)"
    - "(unpaired|detached)"
  phrase:
    - "by itself"
    - "(alone|all alone)"
    - "on its own"
    - "(all|off|sitting|standing) by itself"
    - "(away|apart|separate) from the (others|rest|other ones)"
    - "not (grouped|together) with the (others|rest)"
    - "not (next to|near|close to) (any others|the others|another one)"
    - "(isolated|standing alone|sitting alone)"
    - "not (part of|in) (a|the) group"

on_floor:
  phrase:
    - "on the floor"
    - "on the ground"
    - "(sitting|lying|standing|resting|laying) on the (floor|ground)"
    - "(down|directly|right) on the (floor|ground)"
    - "(left|placed|dropped) on the floor"
    - "at (floor|ground) level"
    - "touching the (floor|ground)"

frontmost:
  before:
    - "front"
    - "(frontmost|front most)"
    - "(foremost|forward)"
    - "very front"
    - "front row"
    - "most forward"
  phrase:
    - "in (the|) front"
    - "at the (very|) front"
    - "the (front|frontmost) one"
    - "in front of the (other|others|other one|rest)"
    - "(towards|toward|closest to) the front"
    - "(furthest|farthest) forward"
    - "(up front|in the front row)"

backmost:
  before:
    - "back"
    - "(rear|far back)"
    - "(backmost|back most|rearmost)"
    - "very back"
    - "back row"
    - "hindmost"
  phrase:
    - "in (the|) back"
    - "at the (very|) back"
    - "(furthest|farthest|further) back"
    - "behind the (other|others|other one|rest)"
    - "(towards|toward|all the way in) the back"
    - "(at|to) the rear"
    - "the (back|rear) one"
    - "in the (back|last) row"

my_left:
  phrase:
    - "(on|to) my left"
    - "(on|to) your left"
    - "(to the|on the|) left of (me|you)"
    - "(on|at) (my|your) left (side|hand side)"
    - "(just|directly|over|somewhere) to (my|your) left"
    - "(off to|over on) (my|your) left hand side"
    - "(to the|) left (of|from) where (i am|i stand|you are)"
    - "(on|to) our left"

my_right:
  phrase:
    - "(on|to) my right"
    - "(on|to) your right"
    - "(to the|on the|) right of (me|you)"
    - "(on|at) (my|your) right (side|hand side)"
    - "(just|directly|over|somewhere) to (my|your) right"
    - "(off to|over on) (my|your) right hand side"
    - "(to the|) right (of|from) where (i am|i stand|you are)"
    - "(on|to) our right"

my_front:
  phrase:
    - "in front of me"
    - "in front of you"
    - "(straight|directly|right) ahead (of me|of you|)"
    - "(right|directly|just) in front of (me|you)"
    - "ahead of (me|you|us)"
    - "in the direction (i am|i'm|you are) facing"
    - "(before|infront of) (me|you)"
    - "(up|dead) ahead"

my_behind:
  phrase:
    - "behind me"
    - "behind you"
    - "(right|directly|just|somewhere) behind (me|you|us)"
    - "(at|to) (my|your) back"
    - "(in back of|to the rear of) (me|you)"
    - "behind (my|your) back"
    - "behind where (i am|i stand|you are)"

nearest_me:
  phrase:
    - "(closest|nearest) to me"
    - "(closest|nearest) to you"
    - "(closer|nearer) to (me|you|us)"
    - "(near|next to|close to|nearest|by) (me|you)"
    - "the (closest|nearest) (one|) (to me|to you|)"
    - "the shortest (walk|distance) from (me|here)"
    - "(closest|nearest) to (where i am|where you are|where i'm standing|here)"
    - "(right|just) (beside|next to|by) me"

farthest_me:
  phrase:
    - "(farthest|furthest) (away|) from me"
    - "(farthest|furthest) (away|) from you"
    - "(farther|further) (away|) from (me|you|us)"
    - "(farthest|furthest|further) away"
    - "(far|far away|most distant) from (me|you)"
    - "the longest (walk|distance) from (me|here)"
    - "(farthest|furthest) from (where i am|where you are|where i'm standing|here)"
    - "the (farthest|furthest) one"

color:
  before:
    - "{C}"
    - "{C} (colored|coloured|color)"
    - "(all|solid|plain) {C}"
    - "(mostly|mainly) {C}"
    - "{C}-colored"
    - "{C} (toned|tinted)"
  phrase:
    - "{C}"
    - "{C} in (color|colour)"
    - "(colored|coloured|painted) {C}"
    - "(all|mostly|completely) {C}"
    - "(a|the) {C} (one|color)"
    - "a shade of {C}"
    - "(kind of|sort of) {C}"
    - "the (color|colour) {C}"
