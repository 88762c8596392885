# Log-odds for each cue of evidence.py, from training.fit_evidence.
object:
  prior: 3.61
  sightings: 0.53
  misses: 0.69
  detector: 1.41
  open detector: 0.94
  clear view: 0.82
  stands on another: 1.19
  like a part: 0.22
  one with another: 2.02
look:
  a surface that stands out: 6.35
  same colour: 4.62
  other colour: 6.76
  seen through: 12.26
  but large and partly there: 4.06
segment:
  prior: -3.45
  support: 0.68
  detector: 4.33
  segmenter: 2.31
track:
  prior: -1.2
  detector: 2.23
  clear view: 1.54
  a name fits: 3.37
pair:
  prior: -0.72
  mostly in one mask: 1.02
  in two masks: 1.12
  in one box: 0.5
  small lies on large: 1.8
  large lies on small: 2.12
  small is a thing itself: 1.11
  and was cut out as one: 0.91
  one is a part of the other: 1.23
  same furniture, of one's size: 3.9
  same furniture, on one spot: 0.66
  apart: 1.3
  same texture: 2.86
  same colours: 0.76
  wider together: 2.11
move:
  prior: -1.25
  same look: 1.78
  same colours: 1.65
  same names: 2.44
  other size: 2.54
