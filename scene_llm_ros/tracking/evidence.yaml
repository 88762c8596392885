# Log-odds for each cue of evidence.py and mapping/naming.py, from training.fit_evidence.
object:
  prior: 5.06
  sightings: 0.36
  misses: 0.57
  detector: 1.25
  open detector: 0.73
  clear view: 1.33
  too small for it: 0.34
  like a part: 2.15
  inside another: 0.55
  one with another: 3.24
track:
  prior: -0.77
  detector: 2.15
  clear view: 1.8
  a name fits: 3.05
pair:
  prior: -0.89
  in one mask: 0.57
  in two masks: 1.36
  in one box: 0.96
  small lies on large: 1.56
  large lies on small: 3.12
  small inside large: 0.07
  small is a thing itself: 1.15
  and was cut out as one: 0.78
  one is a part of the other: 2.34
  same kind, too small: 0.84
  each has its own name: 0.18
  same texture: 3.35
  same colours: 0.93
  wider together: 2.95
name:
  look: 1.28
  rare: 1.0
  detector: 1.15
  open detector: 0.62
  too large: 1.38
  too small: 0.3
  odd height: 1.12
  furniture, on another: 1.03
  suits its neighbours: 1.03
  solid, in a wall: 1.16
  plain, in a wall: 1.02
