# Wordings that training never sees. The keys are those of ../fillers.yaml.

link:
  - "(that|which) happens to be"
  - "(that|which) (should|ought to) be"

links:
  - "(that|which) happen to be"

also:
  - "as well as"
  - "and at the same time"

follow:
  - "(you should|you'll) (spot|notice) it {P}"
  - "(last time i looked|if i remember right,) it was {P}"
  - "(as a hint|to narrow it down), it's {P}"

opener:
  - "(when you get a chance|if you have a moment),"
  - "(do me a favor|do me a favour),"
  - "sorry to (bother|trouble) you, (but|)"
  - "before (i forget|you go),"

closer:
  - ", if you (don't mind|would be so kind)"
  - ". (much appreciated|i appreciate it)"
  - ". (hope|i hope) that makes sense"

adjective:
  - "oak"
  - "worn-out"
  - "checkered"
  - "velvet"
  - "old-fashioned"
  - "polished"
  - "sturdy"
  - "scratched"
  - "bamboo"
  - "well-used"

aside:
  - "it has seen better days"
  - "it could use a (good|) (clean|wipe)"
  - "the (edges|corners) are rounded"
  - "we (bought|got) it (last year|ages ago)"
  - "there is a (scratch|dent|crack) in it"
  - "it (was|used to be) my grandmother's"
  - "it (wobbles|squeaks) a (bit|little)"
  - "nobody has (used|touched) it (in a while|lately)"

attached_aside:
  - "with the (worn|scuffed) edges"
  - "that (needs|could use) (cleaning|fixing)"
  - "that (i|you) mentioned (earlier|before)"
  - "with a (scratch|dent|stain) (on it|)"

part:
  - "the (outer|outside) edge of {L}"
  - "the (tip|rim) of {L}"
  - "the (nearest|closest) (bit|portion) of {L}"

rejected:
  - "(never mind|forget about) the one {P}"
  - "if it is {P}, you have the wrong one"
