# Log-odds for each cue of evidence.py and mapping/naming.py, from training.fit_evidence.
object:
  prior: 5.0
  sightings: 0.39
  misses: 0.6
  detector: 1.26
  open detector: 0.73
  clear view: 1.31
  too small for it: 0.29
  like a part: 2.01
  inside another: 0.58
  one with another: 3.2
track:
  prior: -0.85
  detector: 1.98
  clear view: 1.81
  a name fits: 2.95
pair:
  prior: -0.84
  mostly in one mask: 0.8
  in two masks: 1.33
  in one box: 0.99
  small lies on large: 1.76
  large lies on small: 3.23
  small is a thing itself: 1.29
  and was cut out as one: 0.74
  one is a part of the other: 2.52
  same kind, too small: 0.43
  same texture: 3.36
  same colours: 0.84
  wider together: 2.97
name:
  look: 1.28
  rare: 1.0
  detector: 1.2
  open detector: 0.6
  too large: 1.35
  too small: 0.3
  odd height: 1.12
  furniture, on another: 1.03
  suits its neighbours: 0.99
  solid, in a wall: 1.17
  plain, in a wall: 1.02
