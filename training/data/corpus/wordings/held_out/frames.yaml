# Wordings that training never sees. The keys are those of ../frames.yaml.

find:
  - "(i am|i'm) trying to (find|track down) the {D}"
  - "the {D} is what (i am|i'm|you are) after"
  - "any idea where the {D} (is|might be|went)"
  - "(lead|guide) (me|the way) to the {D}"
  - "(your job|the task|the goal) is to (find|reach|pick out) the {D}"
  - "would you mind (fetching|finding|checking) the {D}"
  - "whereabouts is the {D}"
  - "let's (have a look at|go see|start with) the {D}"

find_split:
  - "the {T} (i am|i'm|you are) after is {P}"
  - "you have a choice of {Ts}. go with the one {P}"
  - "whichever {T} is {P}, (that's the one|pick that one|i want that one)"
  - "(see|do you see|notice) (the|those) {Ts}? i (mean|need) the one {P}"
  - "only one of the {Ts} is {P}. (point to it|take that one)"
  - "as for the {T}, (it is|i want) the one {P}"

find_bare:
  - "(go for|point me to) the one which is {P}"

all:
  - "(round up|track down) all the {Ds}"
  - "i want to know where each {D} is"
  - "(find|get) the {Ds}, every (last|) one of them"

all_split:
  - "go through the {Ts} and mark each one that is {P}"
  - "whichever {Ts} are {P}, i (want|need) them all"

count:
  - "(give me|i need) a (tally|head count) of the {Ds}"
  - "how many {Ds} have (we|you) got (altogether|)"
  - "any idea how many {Ds} (there are|we have)"

count_split:
  - "(of|out of) all the {Ts}, how many are {P}"
  - "i'd like a count of the {Ts} which are {P}"

count_things:
  - "give me a count of (whatever|everything that) is {P}"

exists:
  - "(have we|have you) got a {D}"
  - "(would there|does there) happen to be a {D}"
  - "(did you come across|is there any sign of) a {D}"

exists_split:
  - "(am i right|is it true) that a {T} is {P}"
  - "(can you confirm|please verify) (that|whether) the {T} is {P}"

exists_things:
  - "(have we got|did you notice) anything (at all|) {P}"

what:
  - "what (have we got|would i find) {P}"
  - "(i wonder|i'm curious) what is {P}"
  - "what do you call the (thing|object) {P}"

color:
  - "(any idea|do you remember) what (color|colour) the {D} is"
  - "how would you describe the (color|colour) of the {D}"
  - "remind me (which|what) (color|colour) the {D} is"

color_either:
  - "would you say the {D} is {C} or {C2}"

color_check:
  - "would you say the {T} is {C}"

side:
  - "which way (do i head|should i be heading) for the {D}"
  - "from where i (stand|am), which side is the {D} on"
  - "do i turn left or right (for|to get to) the {D}"

room:
  - "(which|what) room (should|do) i go to for the {D}"
  - "what is the room where the {D} is (kept|located|)"

need_verb:
  - "(i'm hoping|i was hoping) to {N}"
  - "what would (let me|allow me to) {N}"
  - "if i wanted to {N}, where would i go"
  - "what's my best (bet|option) if i need to {N}"

need_statement:
  - "{N}. (what do you suggest|got any suggestions)"
  - "{N}, so (see what you can find|sort me out)"

in_room:
  - "(once|when) you (get to|reach) the {R}, {Q}"
  - "(pop|nip|step) into the {R} and {Q}"
  - "{Q}. the {R} is where to look"
  - "(i'm asking|this is) about the {R}. {Q}"

facing:
  - "with {L} (straight|directly) ahead of you, {Q}"
  - "(position|orient) yourself so (that|) you face {L}. {Q}"
  - "(suppose|say|imagine) (you are|you're) looking at {L}. {Q}"
  - "{Q}, (as seen by|from the viewpoint of) someone facing {L}"
  - "(once|after) you have turned (to|toward) {L}, {Q}"

facing_them:
  - "with them (straight ahead|in front of you), {Q}"
  - "{Q} from the point of view of someone facing them"

facing_targets:
  - "with the {Ts} (ahead|in front) of you, (go for|take) the one {P}"
  - "(walk up to|go and face) the {Ts}. (i need|yours is) the one {P}"

facing_front:
  - "(seen|viewed) from the front, {L} has a {T} to its {S}. (pick|find) that one"
  - "(go|stand) in front of {L} and (take|look for) the {T} to the {S} of it"

back_to:
  - "(turn|keep) your back (to|on) {L}. {Q}"

standing:
  - "i'm over by {L} with {L2} (straight ahead|in front of me)"
  - "you'll find me (at|next to) {L}, turned towards {L2}"
  - "i have stopped (at|beside) {L} and (am looking|look) in the direction of {L2}"

what_holds:
  - "(any idea|remind me) what {L} might be (on|on|on top of|sitting on|standing on|lying on|resting on|placed on|in)"

what_above:
  - "(any idea|remind me) what {L} might be (under|below|beneath|underneath)"

what_below:
  - "(any idea|remind me) what {L} might be (above|over|hanging above|hanging over)"

what_near:
  - "(any idea|remind me) what {L} might be (next to|near|beside|close to|by)"

what_nearest:
  - "(any idea|remind me) what {L} might be (closest to|nearest to|nearest)"

what_behind:
  - "(any idea|remind me) what {L} might be in front of"

what_front:
  - "(any idea|remind me) what {L} might be behind"
