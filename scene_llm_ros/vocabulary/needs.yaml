# Words that help in matching a need to the things' uses.

# A thing named after one of these is what the need is about, and seldom what serves it:
# "cut this paper" wants scissors.
pointing: [the, this, that, these, those, my, our, your, his, her, their]

# Unless one of these comes first: "use the toilet" wants the toilet.
using: [use, using, play, watch, ride, wear, need, want, fetch, bring, get, grab, find]

# A text that is nearer to one of these than to a thing's uses is no need for that thing.
small_talk:
  - hello
  - hi, how is it going
  - good evening
  - goodbye, see you soon
  - thank you
  - sorry
  - yes
  - no
  - okay, fine
  - forget it
  - well done
  - that is nice
  - that is funny
  - say something funny
  - tell me about yourself
  - who are you
  - what can you do
  - are you a robot
  - you are stupid
  - I like you
  - what is your opinion
  - what is your favourite
  - do you think it is true
  - can you help me
  - I want something
  - I have a question
  - who was the winner
  - why do we exist
  - this is a test
  - la la la
  - abc 123
