# Log-odds for each cue of evidence.py, from training.fit_evidence.
object:
  prior: 3.69
  sightings: 0.41
  misses: 1.17
  detector: 1.43
  open detector: 0.87
  clear view: 0.86
  stands on another: 1.67
  like a part: 0.42
  one with another: 1.84
track:
  prior: -1.76
  detector: 1.66
  clear view: 1.12
  a name fits: 3.89
pair:
  prior: -0.82
  mostly in one mask: 0.55
  in two masks: 1.25
  in one box: 0.49
  small lies on large: 1.81
  large lies on small: 2.25
  small is a thing itself: 1.14
  and was cut out as one: 0.7
  one is a part of the other: 1.55
  same furniture, of one's size: 3.55
  same furniture, on one spot: 1.13
  apart: 1.22
  same texture: 2.9
  same colours: 0.93
  wider together: 2.11
move:
  prior: -1.23
  same look: 1.78
  same colours: 1.67
  same names: 2.41
  other size: 2.52
