# Soft furnishings, lights and decoration. The keys are explained in docs/reference/formats.md.

rug:
  size: 1.8
  also: [carpet, area rug]
  uses: [keep my feet warm on the floor, sit on something soft, soften footsteps,
    cover a bare floor, the tiles are cold under bare feet, hide a stain on the floorboards,
    give the baby a soft spot to play, stop furniture scratching the hardwood,
    the neighbours below hear every step]
doormat:
  size: 0.7
  also: [door mat, welcome mat]
  kind: [mat]
  uses: [wipe my feet, my shoes are muddy, keep dirt out of the house,
    scrape slush and snow off my boots, the dog comes in with dirty paws,
    hide the spare key under it, welcome visitors at the front step,
    my wellies are wet from the garden]
pillow:
  size: 0.5
  also: [cushion, throw pillow]
  uses: [rest my head, support my back, get comfortable, sleep more softly, my neck is sore,
    prop myself up, this seat is too hard, I woke with a crick in my neck,
    put something soft under my head, sit up to read in bed, raise an injured leg,
    have something soft to hug, pad my lower back on the couch]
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
    get cosy on a chilly evening, I have goosebumps and chattering teeth,
    snuggle under something while watching tv, spread on the grass for a picnic,
    my legs are freezing on the couch, tuck in someone with the chills, swaddle a baby]
duvet:
  size: 1.9
  also: [comforter, quilt, bedspread]
  kind: [blanket]
  rare: true
  uses: [stay warm at night, cover the bed, snuggle up in bed, I wake up freezing in winter,
    get thick bedding for a guest]
bed sheet:
  size: 1.9
  also: [bedsheet]
  kind: [bedding]
  rare: true
  uses: [make the bed, cover the mattress, change the linen, the child wet the bed,
    put fresh bedding on for visitors]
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
  uses: [sleep on a camping trip, sleep on the floor, stay warm in a tent,
    bed down at a festival or sleepover, spend a night under the stars]
tablecloth:
  size: 1.6
  also: [table cloth]
  part_of: [table]
  uses: [protect the table, set the table for guests, cover a scratched table]
lamp:
  size: 0.5
  kind: [light]
  uses: [light up the room, it is too dark, read at night, see what I am doing, I need more light,
    I cannot make out the words on the page, it is getting gloomy as the sun sets,
    my eyes are straining in the dimness, give the room a warm glow, I cannot see a thing in here]
desk lamp:
  size: 0.5
  also: [reading lamp]
  kind: [lamp]
  spoken: true
  uses: [light my work, read in the evening, see small details at my desk, it is too dark to work,
    I need more light, study late into the night, shine light on fiddly close work,
    my keyboard and notes are in shadow]
table lamp:
  size: 0.5
  also: [bedside lamp]
  kind: [lamp]
  spoken: true
  uses: [read in bed, give a soft light, light a corner, it is too dark, I need more light,
    have a glow at the bedside, read without waking my partner]
floor lamp:
  size: 1.6
  also: [standing lamp, standard lamp]
  kind: [lamp]
  uses: [light up the room, read in my armchair, brighten a dark corner, it is too dark,
    I need more light, the overhead light is too harsh, get mood lighting in the lounge,
    light my knitting beside the sofa, the living room is dim and gloomy,
    shine light over my shoulder]
ceiling light:
  size: 0.6
  also: [ceiling lamp, pendant light, overhead light, light fixture]
  kind: [lamp]
  uses: [light the whole room, it is dark in here, see in the evening, I need more light,
    it is pitch black when I walk in, get bright overhead illumination,
    see to search the entire floor, make it bright enough to clean,
    wake everyone up with full brightness]
chandelier:
  size: 0.8
  kind: [ceiling light]
  rare: true
  uses: [light the dining table, make a room look grand, light the whole room,
    add crystal sparkle overhead, impress guests in an elegant hall]
wall lamp:
  size: 0.3
  also: [sconce, wall light]
  kind: [lamp]
  rare: true
  uses: [light a corridor, read in bed, give a gentle light, light the stairs and landing,
    light the porch after dark]
night light:
  size: 0.1
  also: [nightlight]
  kind: [light]
  rare: true
  uses: [find my way at night, comfort a child afraid of the dark, leave a dim light on,
    my toddler is scared of monsters at bedtime, get to the loo at night without tripping]
string lights:
  size: 1.5
  also: [fairy lights, christmas lights]
  kind: [light, decoration]
  flat: true
  rare: true
  uses: [decorate for a party, make the room cosy, light the tree, add festive twinkle at christmas,
    brighten the patio on summer evenings]
lantern:
  size: 0.3
  kind: [light]
  rare: true
  uses: [light a tent, see during a power cut, carry a light outdoors,
    light the campsite after sunset, get through a blackout in a storm]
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
  uses: [replace a blown bulb, the lamp has stopped working, make a lamp brighter,
    the light keeps flickering, the ceiling light has burnt out, switch to energy saving leds]
candle:
  size: 0.14
  also: [tealight]
  uses: [have light in a power cut, set a romantic mood, make the room smell nice,
    put on a birthday cake, the electricity is off and it is dark, get through a blackout,
    have an intimate dinner for two, have a soft flicker by the bath,
    hold a vigil in someone's memory, meditate by a scented flame]
candlestick:
  size: 0.22
  also: [candle holder]
  kind: [decoration]
  rare: true
  uses: [hold a candle upright, catch dripping wax, dress the dinner table,
    stand tapers up for a formal dinner, wax is running onto the tablecloth]
plant:
  size: 0.9
  also: [potted plant, houseplant, house plant, pot plant]
  uses: [add some greenery, something to water, bring nature indoors, freshen the air,
    make the room feel more alive, try out my green fingers, this corner looks bare and lifeless,
    give a housewarming gift that grows, have something living to look after,
    prune leaves and do indoor gardening]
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
  uses: [grow something that needs little water, decorate a sunny sill, add some greenery,
    I always forget to water things, keep a tiny low maintenance desk plant]
christmas tree:
  size: 1.8
  kind: [tree, decoration]
  rare: true
  uses: [celebrate christmas, hang ornaments, put presents under it, put up tinsel and baubles,
    get festive for santa in december]
flower pot:
  size: 0.3
  also: [plant pot, planter, flowerpot]
  kind: [pot]
  uses: [repot a plant, sow seeds, grow herbs, the roots have outgrown their container,
    plant bulbs or cuttings, fill something with soil and compost, grow tomatoes on the balcony,
    move seedlings somewhere bigger]
flowers:
  size: 0.4
  also: [bouquet]
  uses: [give as a present, brighten the table, cheer someone up, smell something sweet,
    say sorry to my partner, surprise mum on mother's day,
    be romantic on valentine's or an anniversary, show sympathy at a funeral,
    wish someone get well soon]
vase:
  size: 0.28
  kind: [decoration]
  uses: [put flowers in water, display a bouquet, I was given roses,
    these tulips will wilt without water, arrange freshly cut stems,
    make a centrepiece for the table, I picked daffodils from the garden,
    show off dried grasses and blooms]
picture:
  size: 0.6
  also: [painting, photo, photograph, picture frame, artwork, art, wall art, portrait, photo frame]
  kind: [decoration]
  flat: true
  uses: [decorate the wall, look at some art, remember my family, show a favourite memory,
    the walls look blank and boring, I miss my loved ones, reminisce about our wedding or holiday,
    admire a painted landscape or portrait, show visitors what the grandchildren look like]
poster:
  size: 0.9
  kind: [picture]
  flat: true
  uses: [decorate a bare wall, advertise an event, present research results,
    show off my favourite band or film, liven up a teenager's bedroom, promote a gig or campaign,
    pin up a motivational quote, display an educational chart]
tapestry:
  size: 1.5
  also: [wall hanging]
  kind: [decoration]
  flat: true
  rare: true
  uses: [cover a bare wall, add colour to a room, soften echoes, hang woven art for a boho look,
    hide cracked plaster behind fabric]
banner:
  size: 1.7
  kind: [sign]
  flat: true
  rare: true
  uses: [announce an event, welcome guests, advertise at a fair,
    spell out happy birthday across the room, carry a slogan at a protest]
flag:
  size: 0.9
  also: [pennant]
  kind: [decoration]
  flat: true
  rare: true
  uses: [show which country I am from, support my team, decorate for a holiday,
    be patriotic on independence day, wave something at a parade]
map:
  size: 1.0
  flat: true
  rare: true
  uses: [find my way, see where a country is, plan a trip, I am lost and need a route,
    look up streets and towns nearby]
globe:
  size: 0.35
  rare: true
  uses: [find a country, learn geography, dream of travelling the world,
    show the kids the continents and oceans, explain how the earth spins]
mirror:
  size: 0.9
  flat: true
  uses: [see how I look, check my hair, put on makeup, see my reflection, check my outfit,
    is there something in my teeth, see whether this suits me, is my tie straight,
    do I have food on my face, see what I am doing while shaving, put in my contact lenses,
    look at my new haircut, inspect a pimple or smudged lipstick]
clock:
  size: 0.28
  also: [wall clock]
  flat: true
  uses: [tell the time, see if I am late, know how long is left, what time is it,
    see how long until my appointment, I have lost track of time, is it lunchtime yet,
    will I make my train, how many minutes until the meeting starts,
    check whether it is past bedtime]
alarm clock:
  size: 0.13
  kind: [clock, alarm]
  rare: true
  uses: [wake up on time, set an alarm for the morning, see the time at night, avoid oversleeping,
    I have to get up early, I keep sleeping in and missing work, wake at six for an early flight,
    end my nap after twenty minutes]
sign:
  size: 0.3
  also: [notice, plaque, placard]
  flat: true
  uses: [read the instructions, find out which room this is, warn people,
    which way are the restrooms, check the opening hours, see whether entry is allowed,
    point visitors in the right direction, read the posted rules]
calendar:
  size: 0.4
  flat: true
  uses: [check the date, see what day it is, note an appointment, plan the month,
    find out when a deadline or birthday falls, count the days until the holiday,
    am I free next weekend, remember an anniversary, when is the next bank holiday,
    pencil in the dentist for tuesday]
figurine:
  size: 0.2
  also: [statue, sculpture, statuette]
  kind: [decoration]
  uses: [decorate a shelf, keep as a souvenir, admire a piece of art,
    add to my collection of miniatures, bring back a holiday keepsake,
    put a knick knack on the mantel, give grandma a little ornament, paint a small model character]
trophy:
  size: 0.3
  also: [award, medal]
  kind: [decoration]
  rare: true
  uses: [show that I won, reward the winner, remember a competition,
    hand out first prize at the tournament, celebrate the champions]
wreath:
  size: 0.45
  kind: [decoration]
  flat: true
  rare: true
  uses: [decorate the door, mark the holidays, welcome guests at christmas,
    hang festive holly at the entrance, lay a tribute at a memorial]
balloon:
  size: 0.3
  kind: [decoration]
  rare: true
  uses: [decorate for a birthday, amuse a child, celebrate at a party,
    blow something up for a kids' party, fill with helium for a surprise]
aquarium:
  size: 0.7
  also: [fish tank]
  rare: true
  uses: [keep fish, watch fish swim, feed the goldfish, give my guppies a home,
    keep a pet turtle or tropical fish]
ashtray:
  size: 0.12
  rare: true
  uses: [put out a cigarette, tap off ash, have a smoke, get rid of a cigarette butt,
    rest a lit cigar]
coaster:
  size: 0.1
  rare: true
  uses: [keep rings off the table, put my drink on it, protect wood from a hot mug,
    my cold glass is sweating on the wood, avoid water marks on the furniture]
air freshener:
  size: 0.18
  also: [diffuser, room spray]
  rare: true
  uses: [get rid of a bad smell, make the room smell nice, the bathroom stinks, cover up an odour,
    it reeks of wet dog in here, mask the whiff of the bin or litter box, the room smells musty]
fan:
  size: 0.6
  also: [electric fan, desk fan]
  kind: [appliance]
  uses: [cool down, I am too hot, get the air moving, feel a breeze, I am sweating,
    the heat is stifling, it is boiling and there is no air con, I am having a hot flush,
    the air is muggy and still, blow air on my face, have white noise to sleep,
    help wet paint dry faster]
ceiling fan:
  size: 1.2
  kind: [fan]
  rare: true
  uses: [cool the whole room, circulate the air, sleep on a hot night, I am too hot, I am sweating,
    feel a breeze, stir the muggy air from overhead, stay cool in summer without air con]
humidifier:
  size: 0.35
  kind: [appliance]
  rare: true
  uses: [moisten dry air, ease a dry throat at night, help with dry skin in winter,
    the air is too dry, I get nosebleeds and static from the heating,
    ease a baby's congestion with mist]
dehumidifier:
  size: 0.55
  kind: [appliance]
  rare: true
  uses: [dry out a damp room, prevent mould, take moisture from the air,
    the basement is clammy and musty, condensation is running down the windows]
air purifier:
  size: 0.55
  also: [air filter]
  kind: [appliance]
  rare: true
  uses: [clean the air, ease my allergies, remove dust and smoke,
    pollen is setting off my hay fever, filter pet dander and smog]
