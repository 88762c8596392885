# Wordings that training never sees. The keys are those of ../traits.yaml.

largest:
  before:
    - "(bulkiest|most sizeable)"
  phrase:
    - "the (greatest|biggest) in size"

smallest:
  before:
    - "(most compact|littlest)"
  phrase:
    - "the least (bulky|big) of them"

tallest:
  before:
    - "(towering|full height)"
  phrase:
    - "the greatest in height"

shortest:
  before:
    - "(squat|stubby|least tall)"
  phrase:
    - "not as tall as the (other|others|rest)"

longest:
  before:
    - "(lengthiest|broadest|elongated)"
  phrase:
    - "the greatest in (length|width)"

darkest:
  before:
    - "(dark|darker) toned"
  phrase:
    - "(a|of a) (darker|deeper) shade"

lightest:
  before:
    - "(light|lighter) toned"
  phrase:
    - "(a|of a) (lighter|paler) shade"

highest:
  before:
    - "(highest placed|highest mounted)"
  phrase:
    - "(farthest|furthest) (off|from) the (ground|floor)"

lowest:
  before:
    - "(lowest placed|lowest mounted)"
  phrase:
    - "(farthest|furthest) down"

leftmost:
  before:
    - "(extreme|outer) left"
  phrase:
    - "over (on|to) the left"
    - "(at|on) the (extreme|very) left"
    - "as far left as (it gets|you can go)"

rightmost:
  before:
    - "(extreme|outer) right"
  phrase:
    - "over (on|to) the right"
    - "(at|on) the (extreme|very) right"
    - "as far right as (it gets|you can go)"

second_left:
  before:
    - "next to leftmost"
  phrase:
    - "number two (counting|starting) from the left"

second_right:
  before:
    - "next to rightmost"
  phrase:
    - "number two (counting|starting) from the right"

middle:
  before:
    - "in-between"
  phrase:
    - "neither the (leftmost nor the rightmost|first nor the last) of the three"

room_middle:
  phrase:
    - "at the heart of the room"

corner:
  before:
    - "corner placed"
  phrase:
    - "where (the|two) walls meet"

by_wall:
  phrase:
    - "(backed up to|flush with) the wall"

alone:
  before:
    - "(unpaired|detached)"
  phrase:
    - "not (grouped|together) with the (others|rest)"

on_floor:
  phrase:
    - "at (floor|ground) level"

frontmost:
  before:
    - "most forward"
  phrase:
    - "(furthest|farthest) forward"

backmost:
  before:
    - "hindmost"
  phrase:
    - "(at|to) the rear"

my_left:
  phrase:
    - "(off to|over on) (my|your) left hand side"

my_right:
  phrase:
    - "(off to|over on) (my|your) right hand side"

my_front:
  phrase:
    - "in the direction (i am|i'm|you are) facing"

my_behind:
  phrase:
    - "behind (my|your) back"

nearest_me:
  phrase:
    - "the shortest (walk|distance) from (me|here)"

farthest_me:
  phrase:
    - "the longest (walk|distance) from (me|here)"

color:
  before:
    - "{C} (toned|tinted)"
  phrase:
    - "a shade of {C}"
