# Log-odds for each cue of evidence.py and mapping/naming.py, from training.fit_evidence.
object:
  prior: 4.61
  sightings: 0.3
  misses: 1.09
  detector: 1.47
  open detector: 0.82
  clear view: 1.17
  stands on another: 2.01
  like a part: 0.4
  one with another: 4.3
track:
  prior: -0.85
  detector: 1.98
  clear view: 1.81
  a name fits: 2.95
pair:
  prior: -0.92
  mostly in one mask: 0.59
  in two masks: 1.37
  in one box: 0.54
  small lies on large: 1.78
  large lies on small: 2.46
  small is a thing itself: 0.92
  and was cut out as one: 0.83
  one is a part of the other: 1.24
  same furniture, of one's size: 3.63
  same furniture, on one spot: 0.96
  apart: 1.22
  same texture: 3.27
  same colours: 0.92
  wider together: 2.13
name:
  look: 1.25
  rare: 1.0
  detector: 1.07
  open detector: 0.56
  too large: 1.36
  too small: 0.25
  odd height: 1.09
  furniture, on another: 1.04
  suits its neighbours: 0.89
  solid, in a wall: 1.15
  plain, in a wall: 1.0
