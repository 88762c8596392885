# How often each relation or trait is drawn, for a question that singles one object out, one that
# gathers all of a kind, and one that names no kind: "what is on the table?".
singling: {near: 10, nearest: 12, farthest: 9, second_nearest: 1, not_near: 1.5, "on": 6, not_on: 1,
  holds: 4, not_holds: 1, above: 3.5, below: 3.5, between: 3.5, left: 3, right: 3, front: 2.5,
  behind: 2, across: 1.5, color: 9, largest: 2.5, smallest: 2.5, tallest: 1.2, shortest: 1.2,
  longest: 1, highest: 2, lowest: 2, darkest: 0.8, lightest: 0.8, leftmost: 6, rightmost: 6,
  second_left: 0.6, second_right: 0.6, middle: 2.5, room_middle: 1.5, corner: 2, by_wall: 1.2,
  alone: 1, on_floor: 1.2, frontmost: 0.8, backmost: 0.8, my_left: 1, my_right: 1}
gathering: {near: 6, "on": 10, above: 1.5, below: 2, holds: 1.5, not_near: 0.5, not_on: 0.7,
  left: 1, right: 1, front: 1, behind: 1, between: 0.7, color: 7, on_floor: 1, by_wall: 0.7,
  corner: 0.4}
of_anything: {"on": 6, below: 2, above: 2, holds: 4, nearest: 3, near: 2.5, between: 1, left: 1,
  right: 1, front: 1, behind: 1, on_floor: 0.5, corner: 0.5}
