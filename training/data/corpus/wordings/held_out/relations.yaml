# Wordings that training never sees. The keys are those of ../relations.yaml.

near:
  phrase:
    - "a (step|short step|few steps) from {L}"
    - "in the (vicinity|neighborhood) of {L}"
    - "within (arm's|easy|) reach of {L}"
    - "(tucked in|squeezed in|parked) beside {L}"
  attached:
    - "(that|which) (neighbors|adjoins) {L}"
  sentence:
    - "{L} is only (a step|a few inches) (away|from it)"

not_near:
  phrase:
    - "(well|a good way) (clear of|away from) {L}"
    - "out of reach of {L}"
  attached:
    - "that {L} is not (close to|next to)"

nearest:
  phrase:
    - "the (shortest|smallest) distance from {L}"
    - "the first one you (reach|come to) from {L}"
    - "as (close|near) as (possible|it gets) to {L}"
  around:
    - "first {T} you (reach|get to) from {L}"
  attached:
    - "(that|which) comes (closest|nearest) to {L}"

farthest:
  phrase:
    - "the (greatest|longest) (distance|way) from {L}"
    - "as far (away|) as (possible|it gets) from {L}"
    - "the last one you (reach|come to) from {L}"
  around:
    - "(remotest|most remote) {T} from {L}"

second_nearest:
  phrase:
    - "number two (counting|when you count) from {L}"

"on":
  phrase:
    - "(perched|set down) on {L}"
    - "on the (top|) surface of {L}"
    - "(sat|balanced) (upon|atop) {L}"
  attached:
    - "(that|which) (lives|has been placed) on {L}"
  sentence:
    - "{L} is what it (rests|sits) on"

not_on:
  phrase:
    - "(somewhere|anywhere) other than on {L}"

holds:
  phrase:
    - "(carrying|bearing) {aL}"
  attached:
    - "on which {L} (sits|rests|stands)"
    - "that's got {aL} on (it|top)"
    - "(someone|somebody) (left|put) {aL} on"
  sentence:
    - "(someone|somebody) has (left|put) {aL} on it"

not_holds:
  attached:
    - "(that|which) hasn't got {aL} on (it|top)"
  sentence:
    - "you won't (find|see) {aL} on it"

above:
  phrase:
    - "(higher up|high up), (over|above) {L}"
    - "(suspended over|overhanging) {L}"
  attached:
    - "(under|beneath) which (there is|you see) {aL}"
  sentence:
    - "look (just|) below it and you will see {L}"

below:
  phrase:
    - "in the space (under|beneath) {L}"
    - "(stashed|slid|shoved) (in|) under {L}"
  attached:
    - "(above|over) which (there is|hangs) {aL}"
  sentence:
    - "look up from it and you (will|) see {L}"

between:
  phrase:
    - "flanked by {L} and {L2}"
    - "(partway|on the way) from {L} to {L2}"

between_two:
  phrase:
    - "flanked by (two|a pair of) {Ls}"

left:
  phrase:
    - "(off|over) to the left of {L}"
    - "(along|by) the left-hand side of {L}"
  attached:
    - "(that's got|having) {L} on its right hand side"
  sentence:
    - "(just|directly) right of it you (will|can) see {L}"

right:
  phrase:
    - "(off|over) to the right of {L}"
    - "(along|by) the right-hand side of {L}"
  attached:
    - "(that's got|having) {L} on its left hand side"
  sentence:
    - "(just|directly) left of it you (will|can) see {L}"

front:
  phrase:
    - "(out|a little way) in front of {L}"
  attached:
    - "(that|which) has its back to {L}"
  sentence:
    - "you can see {L} (at the back of|in back of) it"

behind:
  phrase:
    - "(to|at) the rear of {L}"
  attached:
    - "(that|which) hides behind {L}"
  sentence:
    - "{aL} (stands|has been placed) (just|) before it"

across:
  phrase:
    - "face to face with {L}"
