# Soft furnishings, lights and decoration. The keys are explained in docs/vocabulary.md.

rug:
  size: 1.8
  also: [carpet, area rug]
  uses: [keep my feet warm on the floor, sit on something soft, soften footsteps,
    cover a bare floor]
doormat:
  size: 0.7
  also: [door mat, welcome mat]
  kind: [mat]
  uses: [wipe my feet, my shoes are muddy, keep dirt out of the house]
pillow:
  size: 0.5
  also: [cushion, throw pillow]
  uses: [rest my head, support my back, get comfortable, sleep more softly, my neck is sore,
    prop myself up, this seat is too hard]
couch cushion:
  size: 0.6
  also: [sofa cushion, seat cushion]
  kind: [pillow]
  part_of: [sofa]
  uses: [sit on something soft, pad a hard seat, look for lost coins under it]
blanket:
  size: 1.4
  also: [throw blanket]
  kind: [bedding]
  uses: [keep warm, I am cold, wrap up on the sofa, cover someone who is asleep, I am shivering,
    get cosy on a chilly evening]
duvet:
  size: 1.9
  also: [comforter, quilt, bedspread]
  kind: [blanket]
  rare: true
  uses: [stay warm at night, cover the bed, snuggle up in bed]
bed sheet:
  size: 1.9
  also: [bedsheet]
  kind: [bedding]
  rare: true
  uses: [make the bed, cover the mattress, change the linen]
pillowcase:
  size: 0.7
  also: [pillow case]
  kind: [bedding]
  part_of: [pillow]
  uses: [keep a pillow clean, change the bed linen, cover a pillow]
sleeping bag:
  size: 0.9
  kind: [bedding]
  rare: true
  uses: [sleep on a camping trip, sleep on the floor, stay warm in a tent]
tablecloth:
  size: 1.6
  also: [table cloth]
  part_of: [table]
  uses: [protect the table, set the table for guests, cover a scratched table]
lamp:
  size: 0.5
  kind: [light]
  uses: [light up the room, it is too dark, read at night, see what I am doing, I need more light]
desk lamp:
  size: 0.5
  also: [reading lamp]
  kind: [lamp]
  spoken: true
  uses: [light my work, read in the evening, see small details at my desk, it is too dark to work,
    I need more light]
table lamp:
  size: 0.5
  also: [bedside lamp]
  kind: [lamp]
  spoken: true
  uses: [read in bed, give a soft light, light a corner, it is too dark, I need more light]
floor lamp:
  size: 1.6
  also: [standing lamp, standard lamp]
  kind: [lamp]
  uses: [light up the room, read in my armchair, brighten a dark corner, it is too dark,
    I need more light]
ceiling light:
  size: 0.6
  also: [ceiling lamp, pendant light, overhead light, light fixture]
  kind: [lamp]
  uses: [light the whole room, it is dark in here, see in the evening, I need more light]
chandelier:
  size: 0.8
  kind: [ceiling light]
  rare: true
  uses: [light the dining table, make a room look grand, light the whole room]
wall lamp:
  size: 0.3
  also: [sconce, wall light]
  kind: [lamp]
  rare: true
  uses: [light a corridor, read in bed, give a gentle light]
night light:
  size: 0.1
  also: [nightlight]
  kind: [light]
  rare: true
  uses: [find my way at night, comfort a child afraid of the dark, leave a dim light on]
string lights:
  size: 1.5
  also: [fairy lights, christmas lights]
  kind: [light, decoration]
  flat: true
  rare: true
  uses: [decorate for a party, make the room cosy, light the tree]
lantern:
  size: 0.3
  kind: [light]
  rare: true
  uses: [light a tent, see during a power cut, carry a light outdoors]
lampshade:
  size: 0.35
  also: [lamp shade]
  part_of: [lamp]
  uses: [soften the light, cover a bare bulb, cut the glare of a lamp]
lamp base:
  size: 0.3
  part_of: [lamp]
  uses: [keep a lamp upright, hold the bulb and shade, weigh a lamp down]
light bulb:
  size: 0.11
  also: [bulb, lightbulb]
  rare: true
  uses: [replace a blown bulb, the lamp has stopped working, make a lamp brighter]
candle:
  size: 0.14
  also: [tealight]
  uses: [have light in a power cut, set a romantic mood, make the room smell nice,
    put on a birthday cake, the electricity is off and it is dark]
candlestick:
  size: 0.22
  also: [candle holder]
  kind: [decoration]
  rare: true
  uses: [hold a candle upright, catch dripping wax, dress the dinner table]
plant:
  size: 0.9
  also: [potted plant, houseplant, house plant, pot plant]
  uses: [add some greenery, something to water, bring nature indoors, freshen the air,
    make the room feel more alive]
tree:
  size: 1.7
  kind: [plant]
  spoken: true
  uses: [fill a corner with greenery, give shade, something tall to water]
succulent:
  size: 0.25
  also: [cactus]
  kind: [plant]
  rare: true
  uses: [grow something that needs little water, decorate a sunny sill, add some greenery]
christmas tree:
  size: 1.8
  kind: [tree, decoration]
  rare: true
  uses: [celebrate christmas, hang ornaments, put presents under it]
flower pot:
  size: 0.3
  also: [plant pot, planter, flowerpot]
  kind: [pot]
  uses: [repot a plant, sow seeds, grow herbs]
flowers:
  size: 0.4
  also: [bouquet]
  uses: [give as a present, brighten the table, cheer someone up, smell something sweet]
vase:
  size: 0.28
  kind: [decoration]
  uses: [put flowers in water, display a bouquet, I was given roses]
picture:
  size: 0.6
  also: [painting, photo, photograph, picture frame, artwork, art, wall art, portrait, photo frame]
  kind: [decoration]
  flat: true
  uses: [decorate the wall, look at some art, remember my family, show a favourite memory]
poster:
  size: 0.9
  kind: [picture]
  flat: true
  uses: [decorate a bare wall, advertise an event, present research results]
tapestry:
  size: 1.5
  also: [wall hanging]
  kind: [decoration]
  flat: true
  rare: true
  uses: [cover a bare wall, add colour to a room, soften echoes]
banner:
  size: 1.7
  kind: [sign]
  flat: true
  rare: true
  uses: [announce an event, welcome guests, advertise at a fair]
flag:
  size: 0.9
  also: [pennant]
  kind: [decoration]
  flat: true
  rare: true
  uses: [show which country I am from, support my team, decorate for a holiday]
map:
  size: 1.0
  flat: true
  rare: true
  uses: [find my way, see where a country is, plan a trip]
globe:
  size: 0.35
  rare: true
  uses: [find a country, learn geography, dream of travelling the world]
mirror:
  size: 0.9
  flat: true
  uses: [see how I look, check my hair, put on makeup, see my reflection, check my outfit,
    is there something in my teeth, see whether this suits me]
clock:
  size: 0.28
  also: [wall clock]
  flat: true
  uses: [tell the time, see if I am late, know how long is left, what time is it,
    see how long until my appointment]
alarm clock:
  size: 0.13
  kind: [clock, alarm]
  rare: true
  uses: [wake up on time, set an alarm for the morning, see the time at night, avoid oversleeping,
    I have to get up early]
sign:
  size: 0.3
  also: [notice, plaque, placard]
  flat: true
  uses: [read the instructions, find out which room this is, warn people]
calendar:
  size: 0.4
  flat: true
  uses: [check the date, see what day it is, note an appointment, plan the month,
    find out when a deadline or birthday falls]
figurine:
  size: 0.2
  also: [statue, sculpture, statuette]
  kind: [decoration]
  uses: [decorate a shelf, keep as a souvenir, admire a piece of art]
trophy:
  size: 0.3
  also: [award, medal]
  kind: [decoration]
  rare: true
  uses: [show that I won, reward the winner, remember a competition]
wreath:
  size: 0.45
  kind: [decoration]
  flat: true
  rare: true
  uses: [decorate the door, mark the holidays, welcome guests at christmas]
balloon:
  size: 0.3
  kind: [decoration]
  rare: true
  uses: [decorate for a birthday, amuse a child, celebrate at a party]
aquarium:
  size: 0.7
  also: [fish tank]
  rare: true
  uses: [keep fish, watch fish swim, feed the goldfish]
ashtray:
  size: 0.12
  rare: true
  uses: [put out a cigarette, tap off ash, have a smoke]
coaster:
  size: 0.1
  rare: true
  uses: [keep rings off the table, put my drink on it, protect wood from a hot mug]
air freshener:
  size: 0.18
  also: [diffuser, room spray]
  rare: true
  uses: [get rid of a bad smell, make the room smell nice, the bathroom stinks, cover up an odour]
fan:
  size: 0.6
  also: [electric fan, desk fan]
  kind: [appliance]
  uses: [cool down, I am too hot, get the air moving, feel a breeze, I am sweating,
    the heat is stifling]
ceiling fan:
  size: 1.2
  kind: [fan]
  rare: true
  uses: [cool the whole room, circulate the air, sleep on a hot night, I am too hot, I am sweating,
    feel a breeze]
humidifier:
  size: 0.35
  kind: [appliance]
  rare: true
  uses: [moisten dry air, ease a dry throat at night, help with dry skin in winter,
    the air is too dry]
dehumidifier:
  size: 0.55
  kind: [appliance]
  rare: true
  uses: [dry out a damp room, prevent mould, take moisture from the air]
air purifier:
  size: 0.55
  also: [air filter]
  kind: [appliance]
  rare: true
  uses: [clean the air, ease my allergies, remove dust and smoke]
