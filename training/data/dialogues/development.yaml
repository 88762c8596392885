# Model-written wordings of each move in a dialogue. These may be studied.
# {thing} and {things} are a noun and its plural, and {mark} is another thing's noun.

# Questions that stand alone.
where: ["where is the {thing}?", "find the {thing}", "where's the {thing}"]
color: ["what colour is the {thing}?", "what color is the {thing}",
  "tell me the colour of the {thing}", "what's the color of the {thing}?",
  "do you know what colour the {thing} is"]
size: ["how big is the {thing}?", "what size is the {thing}?",
  "what are the dimensions of the {thing}?", "tell me how big the {thing} is",
  "how large is my {thing}"]
distance: ["how far is the {thing} from the {mark}?"]
count: ["how many {things} are there?", "count the {things}", "how many {things} do we have?",
  "how many {things} have you seen", "number of {things}?"]
count_in: ["how many {things} are in the {room}?", "how many {things} are there in the {room}?",
  "how many {things} did you see in the {room}", "count the {things} in the {room}"]
all: ["find all the {things}", "show me all the {things}", "list the {things}",
  "where are all the {things}?", "I need all the {things}"]
what_on: ["what is on the {mark}?", "what's on the {mark}", "what's lying on the {mark}?",
  "what things are on the {mark}", "list everything on the {mark}"]

# About the last object.
its_color: ["what colour is it?", "what color is that", "and its colour?", "what colour?",
  "ok and what colour is that one", "colour?", "tell me its color",
  "so what colour would you say it is", "do you remember its colour", "the colour of that one?",
  "and what shade is it?", "which colour is this {thing}?", "say again what colour",
  "could I have the colour", "colour of it", "what is the colour then",
  "remind me what colour it is", "do you happen to know its color?", "what colour did it look like",
  "and colour-wise?", "which colour does it have", "what's the colour of this thing",
  "any idea what colour it is?", "what colour was it again"]
its_place: ["where is it?", "and where's that?", "where?", "where can I find it", "show it to me",
  "take me there", "ok where is that one", "where did you say it was", "OK where's that exactly?",
  "guide me to that", "go and get it", "can you highlight it", "position?", "how do I get to it?",
  "drive over to it", "where might this {thing} be", "bring it here",
  "I'd like to know where it is", "remind me where it is", "where would I find that",
  "where's it at?", "can you lead the way to it", "point it out for me", "and its whereabouts",
  "whereabouts?", "where do we keep it", "where is it located right now"]
its_size: ["how big is it?", "and its size?", "how large is that thing", "what size is that one?",
  "how big?", "what are its dimensions", "and how tall?", "size please", "what does it measure?",
  "approximately what size is that {thing}", "I wonder how large it is",
  "can you give me the dimensions", "how big would you say this is", "what sort of size is it",
  "how much space does it take up?", "give me its measurements", "size-wise?",
  "any idea how big it is", "how big are we talking?", "what are the measurements of that {thing}"]
its_room: ["which room is it in?", "what room is that in", "in which room?",
  "and which room would that be?", "in what room did you see it", "and the room?",
  "which room though", "what room would I find it in", "is in which room",
  "what room is it kept in?", "do you know which room it's in", "which room should I look in?",
  "name the room it is in", "it's in what room?", "room?"]
its_distance: ["how far is that from the {mark}?", "how far is it from the {mark}",
  "how far from the {mark}?", "what's the distance between it and the {mark}?",
  "and its distance to the {mark}?", "how far is the {mark} from it?",
  "what's the distance to the {mark} from there", "how far is it between that and the {mark}",
  "how many metres is it from the {mark}", "and how near to the {mark}",
  "what distance separates it from the {mark}", "how far off the {mark} is it?",
  "about how far is this {thing} from the {mark}, would you say", "how far to the {mark}",
  "how far away from the {mark} is it", "is it far from the {mark}? how far",
  "distance to the {mark}?", "what's the gap between it and the {mark}",
  "measure the distance from it to the {mark}", "how close is that to the {mark}?",
  "how many meters between it and the {mark}", "how far would I have to walk from it to the {mark}"]
its_support: ["what is it on?", "what's it standing on", "what is that one sitting on?",
  "what is it placed on", "and it is on what?", "it's lying on what?",
  "what was that {thing} sitting on", "on top of what?", "what's it resting on?",
  "what is it on top of", "what surface is it on?", "what piece of furniture is it on",
  "what's holding it up?", "what's underneath it?", "where is it sitting, on what?"]
is_it_color: ["is it {color}?", "is that one {color}", "it's {color}, right?", "is that {color}?",
  "{color}, is it?", "is it {color} or not", "I think it's {color}, am I right?", "it is {color}?",
  "isn't it {color}?", "could it be {color}", "is that {thing} {color} by any chance",
  "and is it the {color} kind", "would you call it {color}?", "is its colour {color}?",
  "was it {color}", "it's the {color} one, isn't it?", "does it look {color}?",
  "can you confirm it's {color}", "is it a {color} one?"]
its_looks: ["is it open?", "what does it say?", "what is written on it?", "is that one empty",
  "what's it made of?", "what brand is it", "does it have a logo?", "read its label",
  "any writing on it?", "is it clean", "does that have stripes", "what's printed on the side of it",
  "can you tell if it is plastic", "what's in it", "has it been used?", "is there a label on it",
  "is it damaged at all", "what sort of design does this one have", "is its cover shut",
  "is it switched on?", "is there anything written on it", "what material is that",
  "does it look dirty?", "can you read it for me", "is it full or empty", "who makes it?",
  "is there anything inside it?", "does it have a handle", "what kind is it?"]
next_to_it: ["and the one next to it?", "what about the one beside it", "the one next to that?",
  "and the {thing} next to it?", "how about its neighbour?", "then the one close to it",
  "how about the one sitting next to it", "and for the {thing} beside that one?",
  "do the one adjacent", "the one just next to this?", "what about the {thing} right by it",
  "and the one right beside it?", "what about the one alongside", "now the one next to that one",
  "and the neighbouring one", "same for the one beside it",
  "ok and the {thing} standing next to it", "and the one just by it?"]

# The same question, of something else.
what_about: ["what about the {thing}?", "and the {thing}?", "how about the {thing}",
  "same for the {thing}", "now the {thing}", "no, I meant the {thing}", "the {thing}?",
  "same again for the {thing}", "the {thing} this time", "right, and the {thing}",
  "could you do the same for the {thing}", "oops, I mean the {thing}", "not that, the {thing}",
  "and as for the {thing}?", "how about my {thing}", "okay, the {thing} now",
  "repeat that for the {thing}", "I was asking about the {thing}", "and this {thing}?",
  "wait, I meant to say the {thing}", "and what about my {thing}?",
  "can you do the {thing} as well", "how about the {thing} then", "same thing but for the {thing}",
  "and for the {thing}?", "ok now tell me the same about the {thing}", "sorry, the {thing}",
  "actually make that the {thing}", "and the {thing}, too?", "let's try the {thing}"]
what_about_many: ["what about {things}?", "and {things}?", "how about the {things}",
  "same question for {things}", "and the {things} too", "how about for {things}",
  "do {things} next", "what about the number of {things}", "and what about {things} there?",
  "and how many {things}?", "now {things}", "{things}?", "and the number of {things}?",
  "same for {things}"]
and_in: ["and in the {room}?", "what about the {room}?", "how about in the {room}",
  "in the {room}?", "and how many in the {room}?", "and what of the {room}", "the {room}?",
  "same in the {room}", "okay and within the {room}", "do the {room} now",
  "and in the {room}, how many are there?", "what about in the {room} instead",
  "how about the {room}?", "and over in the {room}?", "now the {room}",
  "what about inside the {room}", "and for the {room}?", "how many in the {room}?",
  "and are there any in the {room}? how many"]
and_on: ["and on the {mark}?", "what about the {mark}?", "how about on the {mark}",
  "and the {mark}?", "the {mark}?", "and what about on the {mark} then",
  "same question for the {mark}", "and atop the {mark}?", "do the {mark}",
  "and what's on the {mark}?", "on the {mark}?", "now the {mark}", "how about the {mark}?",
  "same for the {mark}", "and on top of the {mark}?"]
and_from: ["and from the {mark}?", "what about from the {mark}", "and to the {mark}?",
  "how about from the {mark} instead", "to the {mark}?", "and starting from the {mark}",
  "same but from the {mark}", "and how far from the {mark}?", "what about to the {mark}",
  "from the {mark}?", "and what about the distance to the {mark}?", "now from the {mark}",
  "and how far is it from the {mark}?"]

# About several.
their_places: ["where are they?", "where are those", "show me them", "and where can I find them?",
  "where are they all", "where are all of them", "where can they be found", "take me to them",
  "their positions?", "so where are these {things}", "highlight those", "where did you see them",
  "where's each one", "and where?", "where exactly are they?", "tell me where each of them is",
  "where would I find them", "can you point them out", "and where are those located?",
  "list their locations", "whereabouts are they"]
their_biggest: ["which of them is the biggest?", "which one is largest", "which is the biggest?",
  "find the biggest of those", "the biggest one?", "out of these, which one is the largest?",
  "tell me which is biggest", "what is the largest one", "go to the biggest of those {things}",
  "I want the largest", "which would be the biggest of the bunch", "largest?",
  "which {thing} is the biggest", "which one's the largest of them",
  "what's the biggest one among them?", "of those, which is biggest", "give me the biggest",
  "which is the largest in size?", "just the biggest one"]
their_smallest: ["which of them is the smallest?", "which one's the smallest",
  "show me the smallest", "which is smaller", "select the littlest", "what's the smallest of these",
  "from those, the smallest", "which is the tiniest?", "I only want the smallest one",
  "and the smallest?", "which of these is the smallest one"]
their_nearest: ["which of them is closest to the {mark}?", "which is nearest the {mark}",
  "which one is nearest to the {mark}?", "which of those sits closest to the {mark}",
  "the one nearest the {mark}?", "show the closest one to the {mark}",
  "what one is nearest to the {mark}", "which one is closest to the {mark}",
  "of those, which is nearest to the {mark}?", "give me the one that's closest to the {mark}",
  "which of the {things} is nearest the {mark}"]
their_color: ["which of them is {color}?", "which one is {color}", "which is the {color} one?",
  "which one's {color}?", "where is the {color} one", "and the {color} one?",
  "point to the {color} one of those", "is one of them {color}? which", "show me the {color} one",
  "which of those is the {color} one", "just the {color} one please",
  "find me the one that's {color}"]
count_color: ["how many of them are {color}?", "how many are {color}", "how many {color} ones?",
  "how many of these {things} are {color}", "and how many {color}?", "count those that are {color}",
  "number of {color} ones?", "how many of those are {color}?", "of those, how many are {color}",
  "how many {color} ones are there?", "count the {color} ones",
  "and how many of them are coloured {color}"]

# Replies to "which one?".
by_color: ["the {color} one", "{color}", "the {color} {thing}", "I mean the {color} one",
  "the one that is {color}", "{color} one please", "well the {color} one obviously",
  "I'd like the {color}", "{color} I guess", "the {color} {thing} is the one I want",
  "I'm after the {color} one", "should be {color}", "my {thing} is {color}",
  "I'm talking about the {color} one", "it was {color}", "probably {color}",
  "the one coloured {color}", "let's do the {color} one", "it has to be {color}",
  "it's the {color} one", "oh, the {color} {thing}", "{color}, please", "the one in {color}",
  "I was thinking of the {color} one", "mine's the {color} one", "go with {color}",
  "that'd be the {color} one", "sorry, I should have said: the {color} one"]
by_not_color: ["not the {color} one", "the one that isn't {color}", "any except the {color} one",
  "whichever is not {color}", "it's not {color}", "the other one, not the {color}",
  "definitely not the {color} one", "the non-{color} one", "the one that's not {color}",
  "anything but {color}", "I don't mean the {color} one"]
by_room: ["the one in the {room}", "in the {room}", "the {room} one", "{room}",
  "I meant the {thing} in the {room}", "the one over in the {room}", "{room} please",
  "I left it in the {room}", "that would be the one in the {room}",
  "the {thing} that lives in the {room}", "should be in the {room}", "the {room}'s",
  "I think it was the {room} one", "it's in the {room}", "the one that's in the {room}",
  "the {room} {thing}", "I mean the one from the {room}", "the one we keep in the {room}",
  "in the {room}, I think"]
by_support: ["the one on the {mark}", "on the {mark}", "the {thing} on the {mark}",
  "the one that's on the {mark}", "the {mark} one", "the one lying on top of the {mark}",
  "I put it on the {mark}", "it should be on the {mark}", "the {mark} {thing}",
  "the one you found on the {mark}", "over on the {mark}", "um, {mark}", "it's on the {mark}",
  "the one sitting on the {mark}", "the one from the {mark}",
  "I meant the one on top of the {mark}", "the one that I left on the {mark}",
  "the one at the {mark}"]
by_big: ["the big one", "the bigger one", "the largest", "larger", "the huge one", "bigger please",
  "I need the large {thing}", "the largest of the lot", "let's say the biggest",
  "the one that's bigger", "the biggest of them", "the large one please", "whichever is bigger",
  "I mean the largest {thing}", "big one"]
by_small: ["the small one", "the smaller one", "the smallest", "the little one",
  "the smaller of them", "small", "the one which is smallest", "the littler one", "the tiny one",
  "whichever is smallest", "the smallest of those", "smaller one", "it's the small one"]
by_side: ["the {side} one", "the one on the {side}", "{side}", "the {side}most one",
  "on the {side}", "the one over to the {side}", "far {side}", "the one on my {side}",
  "{side} side", "the one further to the {side}", "to the {side} please",
  "I mean the {side} {thing}", "the one at the {side}", "the {side}-hand one",
  "the one to the {side}", "the one that's furthest {side}", "{side} one",
  "it's the one on the {side}", "the one on the far {side}"]
by_nearest: ["the nearest one", "the one closest to me", "the closer one", "the one nearer to you",
  "closest", "the one that is nearest", "the close one", "the nearby one", "whichever is closest",
  "the one nearest me", "the nearer one", "the one that's closest to us", "just the nearest"]
by_order: ["the {ordinal} one", "{number}", "number {number}", "the {ordinal}", "option {number}",
  "{ordinal}", "erm the {ordinal} I think", "({number})", "choice {number} please",
  "the {ordinal} in your list", "{spelt}", "I'll have number {number}", "make it {number}",
  "the {ordinal} {thing}", "let's go for the {ordinal} option", "#{number}", "no. {number}",
  "the {nth} one", "number {spelt}", "I mean the {ordinal} one", "the {ordinal} one you mentioned",
  "{number} please", "the {ordinal} of those", "option {spelt}"]
by_last: ["the last one", "last", "the very last", "the last in the list", "the one you named last",
  "the final one", "the last one you mentioned", "last one", "the last of them"]
either: ["either", "any", "whichever", "doesn't matter", "either one is fine", "I don't care",
  "up to you really", "any will be fine", "don't care which", "I'm not fussed", "pick whichever",
  "no matter", "any {thing} will do", "you pick", "it's not important", "either of those",
  "choose any", "any of them will do", "makes no difference", "whichever you like", "I don't mind",
  "just pick one", "it really doesn't matter which", "any one"]
neither: ["neither", "none of them", "neither of those", "none", "none of the above",
  "no that's not any of them", "not those", "they're both wrong", "neither of the {things}",
  "nope, none", "it isn't one of those", "neither one", "none of these", "no, none of those",
  "it's not any of those", "nah, neither"]
both: ["both", "all of them", "all", "all of the {things}", "show me both", "them all",
  "the whole lot", "I want all of them", "every single one", "all of those", "both please",
  "each of them", "tell me about all of them", "I meant all of them", "every one of them"]
other: ["no, the other one", "the other one", "not that one", "and the other?",
  "what about the other {thing}?", "wrong one", "no, another one", "no no, I meant the other",
  "not it", "that isn't it", "give me the other one", "the other {thing} please",
  "and what about the other", "I didn't mean that one", "no, not that {thing}",
  "switch to the other", "is there another?", "nope", "no, not that one, the other",
  "I meant the other one", "that's the wrong one", "the other {thing}", "try the other one",
  "sorry, wrong {thing}", "how about the other one?"]
thanks: ["thanks", "ok", "great, thank you", "brilliant, cheers", "ok good", "thanks very much",
  "understood", "lovely", "ah I see", "got it", "perfect, thanks!", "cheers", "that's great",
  "awesome", "thx", "good to know"]
