# The words that replies use for each constraint. The grammar reads every one of them back.

# A relation that is not here is said as the first of its phrases in grammar.yaml.
relation:
  near: next to
  opposite: across from
  facing: facing
  left: to the left of
  right: to the right of
  top: at the top of
  bottom: at the bottom of
  middle: in the middle of
  corner: at the corner of
  end: at the end of
  alone: apart from
  higher: higher than
  lower: lower than
  same_color: the same colour as
  same_size: the same size as
  large: larger than
  small: smaller than
  tall: taller than
  short: shorter than
  long: longer than
  wide: wider than
  narrow: narrower than
  dark: darker than
  light: lighter than

place:
  left: on the left
  right: on the right
  front: at the front
  behind: at the back
  top: at the top
  bottom: at the bottom
  middle: in the middle
  corner: in the corner
  end: at the end
  alone: by itself
  same_color: all of one colour
  same_size: all of one size
  visible: in view
  reachable: within reach

storey:
  top: on the top floor
  above: upstairs
  below: downstairs
  here: on this floor

asker:
  left: on your left
  right: on your right
  front: in front of you
  behind: behind you

most:
  large: largest
  small: smallest
  tall: tallest
  short: shortest
  long: longest
  wide: widest
  narrow: narrowest
  dark: darkest
  light: lightest
  left: leftmost
  right: rightmost
  top: highest
  bottom: lowest
