# Model-written wordings of each move in a dialogue. These may be studied.
# {thing} and {things} are a noun and its plural, and {mark} is another thing's noun.

# Questions that stand alone.
where: ["where is the {thing}?", "find the {thing}", "where's the {thing}"]
color: ["what colour is the {thing}?", "what color is the {thing}"]
size: ["how big is the {thing}?", "what size is the {thing}?"]
distance: ["how far is the {thing} from the {mark}?"]
count: ["how many {things} are there?", "count the {things}"]
count_in: ["how many {things} are in the {room}?", "how many {things} are there in the {room}?"]
all: ["find all the {things}", "show me all the {things}"]
what_on: ["what is on the {mark}?", "what's on the {mark}"]

# About the last object.
its_color: ["what colour is it?", "what color is that", "and its colour?", "what colour?",
  "ok and what colour is that one", "colour?", "tell me its color",
  "so what colour would you say it is", "do you remember its colour", "the colour of that one?",
  "and what shade is it?", "which colour is this {thing}?", "say again what colour",
  "could I have the colour", "colour of it", "what is the colour then"]
its_place: ["where is it?", "and where's that?", "where?", "where can I find it", "show it to me",
  "take me there", "ok where is that one", "where did you say it was", "OK where's that exactly?",
  "guide me to that", "go and get it", "can you highlight it", "position?", "how do I get to it?",
  "drive over to it", "where might this {thing} be", "bring it here",
  "I'd like to know where it is"]
its_size: ["how big is it?", "and its size?", "how large is that thing", "what size is that one?",
  "how big?", "what are its dimensions", "and how tall?", "size please", "what does it measure?",
  "approximately what size is that {thing}", "I wonder how large it is",
  "can you give me the dimensions", "how big would you say this is"]
its_room: ["which room is it in?", "what room is that in", "in which room?",
  "and which room would that be?", "in what room did you see it", "and the room?",
  "which room though", "what room would I find it in", "is in which room"]
its_distance: ["how far is that from the {mark}?", "how far is it from the {mark}",
  "how far from the {mark}?", "what's the distance between it and the {mark}?",
  "and its distance to the {mark}?", "how far is the {mark} from it?",
  "what's the distance to the {mark} from there", "how far is it between that and the {mark}",
  "how many metres is it from the {mark}", "and how near to the {mark}",
  "what distance separates it from the {mark}", "how far off the {mark} is it?",
  "about how far is this {thing} from the {mark}, would you say", "how far to the {mark}"]
its_support: ["what is it on?", "what's it standing on", "what is that one sitting on?",
  "what is it placed on", "and it is on what?", "it's lying on what?",
  "what was that {thing} sitting on", "on top of what?"]
is_it_color: ["is it {color}?", "is that one {color}", "it's {color}, right?", "is that {color}?",
  "{color}, is it?", "is it {color} or not", "I think it's {color}, am I right?", "it is {color}?",
  "isn't it {color}?", "could it be {color}", "is that {thing} {color} by any chance",
  "and is it the {color} kind"]
its_looks: ["is it open?", "what does it say?", "what is written on it?", "is that one empty",
  "what's it made of?", "what brand is it", "does it have a logo?", "read its label",
  "any writing on it?", "is it clean", "does that have stripes", "what's printed on the side of it",
  "can you tell if it is plastic", "what's in it", "has it been used?", "is there a label on it",
  "is it damaged at all", "what sort of design does this one have", "is its cover shut"]
next_to_it: ["and the one next to it?", "what about the one beside it", "the one next to that?",
  "and the {thing} next to it?", "how about its neighbour?", "then the one close to it",
  "how about the one sitting next to it", "and for the {thing} beside that one?",
  "do the one adjacent", "the one just next to this?",
  "what about the {thing} right by it"]

# The same question, of something else.
what_about: ["what about the {thing}?", "and the {thing}?", "how about the {thing}",
  "same for the {thing}", "now the {thing}", "no, I meant the {thing}", "the {thing}?",
  "same again for the {thing}", "the {thing} this time", "right, and the {thing}",
  "could you do the same for the {thing}", "oops, I mean the {thing}", "not that, the {thing}",
  "and as for the {thing}?", "how about my {thing}", "okay, the {thing} now",
  "repeat that for the {thing}", "I was asking about the {thing}", "and this {thing}?",
  "wait, I meant to say the {thing}"]
what_about_many: ["what about {things}?", "and {things}?", "how about the {things}",
  "same question for {things}", "and the {things} too", "how about for {things}",
  "do {things} next", "what about the number of {things}"]
and_in: ["and in the {room}?", "what about the {room}?", "how about in the {room}",
  "in the {room}?", "and how many in the {room}?", "and what of the {room}", "the {room}?",
  "same in the {room}", "okay and within the {room}", "do the {room} now",
  "and in the {room}, how many are there?", "what about in the {room} instead"]
and_on: ["and on the {mark}?", "what about the {mark}?", "how about on the {mark}",
  "and the {mark}?", "the {mark}?", "and what about on the {mark} then",
  "same question for the {mark}", "and atop the {mark}?", "do the {mark}"]
and_from: ["and from the {mark}?", "what about from the {mark}", "and to the {mark}?",
  "how about from the {mark} instead", "to the {mark}?", "and starting from the {mark}",
  "same but from the {mark}"]

# About several.
their_places: ["where are they?", "where are those", "show me them", "and where can I find them?",
  "where are they all", "where are all of them", "where can they be found", "take me to them",
  "their positions?", "so where are these {things}", "highlight those", "where did you see them",
  "where's each one", "and where?"]
their_biggest: ["which of them is the biggest?", "which one is largest", "which is the biggest?",
  "find the biggest of those", "the biggest one?", "out of these, which one is the largest?",
  "tell me which is biggest", "what is the largest one", "go to the biggest of those {things}",
  "I want the largest", "which would be the biggest of the bunch", "largest?",
  "which {thing} is the biggest"]
their_smallest: ["which of them is the smallest?", "which one's the smallest",
  "show me the smallest", "which is smaller", "select the littlest", "what's the smallest of these",
  "from those, the smallest"]
their_nearest: ["which of them is closest to the {mark}?", "which is nearest the {mark}",
  "which one is nearest to the {mark}?", "which of those sits closest to the {mark}",
  "the one nearest the {mark}?", "show the closest one to the {mark}",
  "what one is nearest to the {mark}"]
their_color: ["which of them is {color}?", "which one is {color}", "which is the {color} one?",
  "which one's {color}?", "where is the {color} one", "and the {color} one?",
  "point to the {color} one of those"]
count_color: ["how many of them are {color}?", "how many are {color}", "how many {color} ones?",
  "how many of these {things} are {color}", "and how many {color}?", "count those that are {color}",
  "number of {color} ones?"]

# Replies to "which one?".
by_color: ["the {color} one", "{color}", "the {color} {thing}", "I mean the {color} one",
  "the one that is {color}", "{color} one please", "well the {color} one obviously",
  "I'd like the {color}", "{color} I guess", "the {color} {thing} is the one I want",
  "I'm after the {color} one", "should be {color}", "my {thing} is {color}",
  "I'm talking about the {color} one", "it was {color}", "probably {color}",
  "the one coloured {color}", "let's do the {color} one", "it has to be {color}"]
by_not_color: ["not the {color} one", "the one that isn't {color}", "any except the {color} one",
  "whichever is not {color}", "it's not {color}", "the other one, not the {color}"]
by_room: ["the one in the {room}", "in the {room}", "the {room} one", "{room}",
  "I meant the {thing} in the {room}", "the one over in the {room}", "{room} please",
  "I left it in the {room}", "that would be the one in the {room}",
  "the {thing} that lives in the {room}", "should be in the {room}", "the {room}'s",
  "I think it was the {room} one"]
by_support: ["the one on the {mark}", "on the {mark}", "the {thing} on the {mark}",
  "the one that's on the {mark}", "the {mark} one", "the one lying on top of the {mark}",
  "I put it on the {mark}", "it should be on the {mark}", "the {mark} {thing}",
  "the one you found on the {mark}", "over on the {mark}", "um, {mark}"]
by_big: ["the big one", "the bigger one", "the largest", "larger", "the huge one", "bigger please",
  "I need the large {thing}", "the largest of the lot", "let's say the biggest",
  "the one that's bigger"]
by_small: ["the small one", "the smaller one", "the smallest", "the little one",
  "the smaller of them", "small", "the one which is smallest", "the littler one"]
by_side: ["the {side} one", "the one on the {side}", "{side}", "the {side}most one",
  "on the {side}", "the one over to the {side}", "far {side}", "the one on my {side}",
  "{side} side", "the one further to the {side}", "to the {side} please",
  "I mean the {side} {thing}", "the one at the {side}"]
by_nearest: ["the nearest one", "the one closest to me", "the closer one", "the one nearer to you",
  "closest", "the one that is nearest", "the close one", "the nearby one"]
by_order: ["the {ordinal} one", "{number}", "number {number}", "the {ordinal}", "option {number}",
  "{ordinal}", "erm the {ordinal} I think", "({number})", "choice {number} please",
  "the {ordinal} in your list", "{spelt}", "I'll have number {number}", "make it {number}",
  "the {ordinal} {thing}", "let's go for the {ordinal} option"]
by_last: ["the last one", "last", "the very last", "the last in the list", "the one you named last"]
either: ["either", "any", "whichever", "doesn't matter", "either one is fine", "I don't care",
  "up to you really", "any will be fine", "don't care which", "I'm not fussed", "pick whichever",
  "no matter", "any {thing} will do", "you pick", "it's not important", "either of those",
  "choose any"]
neither: ["neither", "none of them", "neither of those", "none", "none of the above",
  "no that's not any of them", "not those", "they're both wrong", "neither of the {things}",
  "nope, none", "it isn't one of those"]
both: ["both", "all of them", "all", "all of the {things}", "show me both", "them all",
  "the whole lot", "I want all of them", "every single one"]
other: ["no, the other one", "the other one", "not that one", "and the other?",
  "what about the other {thing}?", "wrong one", "no, another one", "no no, I meant the other",
  "not it", "that isn't it", "give me the other one", "the other {thing} please",
  "and what about the other", "I didn't mean that one", "no, not that {thing}",
  "switch to the other", "is there another?", "nope"]
thanks: ["thanks", "ok", "great, thank you", "brilliant, cheers", "ok good", "thanks very much",
  "understood", "lovely", "ah I see"]
