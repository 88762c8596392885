# Log-odds for each cue of evidence.py, from training.fit_evidence.
object:
  prior: 4.44
  sightings: 0.43
  misses: 1.16
  detector: 1.38
  open detector: 0.79
  clear view: 1.06
  stands on another: 2.11
  like a part: 0.76
  one with another: 4.16
track:
  prior: -1.37
  detector: 1.83
  clear view: 1.35
  a name fits: 3.54
pair:
  prior: -0.88
  mostly in one mask: 0.31
  in two masks: 1.2
  in one box: 0.47
  small lies on large: 1.56
  large lies on small: 3.04
  small is a thing itself: 1.42
  and was cut out as one: 0.5
  one is a part of the other: 1.59
  same furniture, of one's size: 3.86
  same furniture, on one spot: 1.22
  apart: 1.35
  same texture: 2.89
  same colours: 0.94
  wider together: 1.95
move:
  prior: -2.2
  same look: 1.63
  same colours: 2.14
  same names: 2.72
  other size: 2.49
