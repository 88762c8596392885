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
its_color: ["what colour is it?", "what color is that", "and its colour?", "what colour?", "ok and what colour is that one", "colour?", "tell me its color"]
its_place: ["where is it?", "and where's that?", "where?", "where can I find it", "show it to me", "take me there", "ok where is that one"]
its_size: ["how big is it?", "and its size?", "how large is that thing", "what size is that one?", "how big?", "what are its dimensions"]
its_room: ["which room is it in?", "what room is that in", "in which room?", "and which room would that be?"]
its_distance: ["how far is that from the {mark}?", "how far is it from the {mark}", "how far from the {mark}?", "what's the distance between it and the {mark}?", "and its distance to the {mark}?", "how far is the {mark} from it?"]
its_support: ["what is it on?", "what's it standing on", "what is that one sitting on?"]
is_it_color: ["is it {color}?", "is that one {color}", "it's {color}, right?", "is that {color}?"]
its_looks: ["is it open?", "what does it say?", "what is written on it?", "is that one empty", "what's it made of?", "what brand is it", "does it have a logo?", "read its label"]
next_to_it: ["and the one next to it?", "what about the one beside it", "the one next to that?", "and the {thing} next to it?", "how about its neighbour?"]

# The same question, of something else.
what_about: ["what about the {thing}?", "and the {thing}?", "how about the {thing}", "same for the {thing}", "now the {thing}", "no, I meant the {thing}", "the {thing}?"]
what_about_many: ["what about {things}?", "and {things}?", "how about the {things}", "same question for {things}"]
and_in: ["and in the {room}?", "what about the {room}?", "how about in the {room}", "in the {room}?", "and how many in the {room}?"]
and_on: ["and on the {mark}?", "what about the {mark}?", "how about on the {mark}", "and the {mark}?"]
and_from: ["and from the {mark}?", "what about from the {mark}", "and to the {mark}?"]

# About several.
their_places: ["where are they?", "where are those", "show me them", "and where can I find them?", "where are they all"]
their_biggest: ["which of them is the biggest?", "which one is largest", "which is the biggest?", "find the biggest of those", "the biggest one?"]
their_smallest: ["which of them is the smallest?", "which one's the smallest", "show me the smallest"]
their_nearest: ["which of them is closest to the {mark}?", "which is nearest the {mark}", "which one is nearest to the {mark}?"]
their_color: ["which of them is {color}?", "which one is {color}", "which is the {color} one?"]
count_color: ["how many of them are {color}?", "how many are {color}", "how many {color} ones?"]

# Replies to "which one?".
by_color: ["the {color} one", "{color}", "the {color} {thing}", "I mean the {color} one", "the one that is {color}", "{color} one please"]
by_not_color: ["not the {color} one", "the one that isn't {color}"]
by_room: ["the one in the {room}", "in the {room}", "the {room} one", "{room}", "I meant the {thing} in the {room}"]
by_support: ["the one on the {mark}", "on the {mark}", "the {thing} on the {mark}", "the one that's on the {mark}", "the {mark} one"]
by_big: ["the big one", "the bigger one", "the largest", "larger"]
by_small: ["the small one", "the smaller one", "the smallest", "the little one"]
by_side: ["the {side} one", "the one on the {side}", "{side}", "the {side}most one", "on the {side}"]
by_nearest: ["the nearest one", "the one closest to me", "the closer one"]
by_order: ["the {ordinal} one", "{number}", "number {number}", "the {ordinal}", "option {number}", "{ordinal}"]
by_last: ["the last one", "last"]
either: ["either", "any", "whichever", "doesn't matter", "either one is fine", "I don't care"]
neither: ["neither", "none of them", "neither of those", "none"]
both: ["both", "all of them", "all"]
other: ["no, the other one", "the other one", "not that one", "and the other?", "what about the other {thing}?", "wrong one", "no, another one"]
thanks: ["thanks", "ok", "great, thank you"]
