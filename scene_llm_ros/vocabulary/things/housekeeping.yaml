# Cleaning, laundry, rubbish, boxes and bags. The keys are explained in docs/vocabulary.md.

washing machine:
  size: 0.85
  also: [washer, laundry machine]
  kind: [appliance]
  uses: [wash my clothes, do the laundry, my shirt is stained, I have run out of clean clothes,
    my clothes are dirty and smelly]
clothes dryer:
  size: 0.85
  also: [dryer, tumble dryer, drier]
  kind: [appliance]
  rare: true
  uses: [dry the laundry, my clothes are wet, tumble towels dry]
laundry basket:
  size: 0.6
  also: [hamper, laundry hamper, clothes hamper]
  kind: [basket]
  uses: [put my dirty clothes somewhere, carry the washing, collect the laundry,
    there are worn clothes all over the floor]
laundry bag:
  size: 0.6
  kind: [bag]
  rare: true
  uses: [take washing to the launderette, collect dirty clothes, keep worn clothes apart]
laundry detergent:
  size: 0.28
  also: [detergent, washing powder, fabric softener]
  rare: true
  uses: [wash clothes, get stains out, run a load of laundry]
drying rack:
  size: 1.1
  also: [clothes horse, airer, clothesline]
  kind: [rack]
  rare: true
  uses: [hang the washing to dry, air damp clothes, dry delicate things]
clothes hanger:
  size: 0.42
  also: [hanger, coat hanger]
  rare: true
  uses: [hang up a shirt, keep a suit from creasing, put a dress in the wardrobe]
clothespin:
  size: 0.07
  also: [clothes peg]
  rare: true
  uses: [pin washing to the line, clip a bag shut, hold something while it dries]
iron:
  size: 0.27
  also: [steam iron, clothes steamer]
  kind: [appliance]
  rare: true
  uses: [press my shirt, get the creases out, my clothes are wrinkled, my outfit is crumpled,
    make my trousers look smart]
ironing board:
  size: 1.3
  uses: [iron my clothes, press a shirt on it, smooth out wrinkles]
lint roller:
  size: 0.2
  rare: true
  uses: [get pet hair off my clothes, remove fluff, tidy up my coat]
sewing machine:
  size: 0.42
  kind: [machine]
  rare: true
  uses: [mend torn clothes, hem trousers, make a dress]
sewing kit:
  size: 0.15
  also: [needle and thread]
  rare: true
  uses: [sew on a button, mend a tear, darn a sock, my trousers have ripped,
    stitch up a hole or a seam]
yarn:
  size: 0.12
  also: [knitting]
  rare: true
  uses: [knit a scarf, crochet a blanket, do some handicraft]
vacuum cleaner:
  size: 0.9
  also: [vacuum, hoover]
  kind: [appliance]
  uses: [clean the carpet, suck up crumbs, the floor is dusty, get rid of pet hair, clean the floor,
    there is dirt all over the rug]
robot vacuum:
  size: 0.34
  also: [roomba]
  kind: [vacuum cleaner]
  rare: true
  uses: [clean the floor while I am out, vacuum automatically, keep dust down]
broom:
  size: 1.3
  uses: [sweep the floor, sweep up broken glass, clear away crumbs, the floor is dirty,
    a glass has smashed on the floor, sweep up dust and debris]
mop:
  size: 1.3
  also: [swiffer]
  rare: true
  uses: [mop the floor, clean up a puddle, I spilled something on the floor, wash the tiles,
    the floor is wet and sticky, wipe up muddy footprints]
dustpan:
  size: 0.3
  also: [dust pan]
  rare: true
  uses: [collect sweepings, pick up broken glass, scoop up dirt, sweep up crumbs]
duster:
  size: 0.45
  also: [feather duster]
  rare: true
  uses: [dust the shelves, clear cobwebs, the furniture is dusty]
brush:
  size: 0.25
  also: [scrubbing brush]
  uses: [scrub off dirt, clean grout, brush away crumbs]
squeegee:
  size: 0.28
  rare: true
  uses: [clean the windows, wipe water off glass, dry the shower screen]
bucket:
  size: 0.32
  also: [pail]
  kind: [container]
  uses: [carry water, catch a leak, hold water for mopping, soak something,
    put something under a drip]
spray bottle:
  size: 0.27
  also: [cleaning spray]
  kind: [bottle, cleaning product]
  uses: [clean a surface, mist the plants, disinfect the counter, clean the mirror]
bleach:
  size: 0.28
  also: [disinfectant]
  kind: [cleaning product]
  rare: true
  uses: [kill germs, whiten laundry, remove mould]
insect spray:
  size: 0.22
  also: [bug spray, insect repellent]
  rare: true
  uses: [kill a wasp, keep mosquitoes away, get rid of ants, there are bugs in the house]
fly swatter:
  size: 0.45
  rare: true
  uses: [swat a fly, kill a mosquito, get rid of a bug, an insect is bothering me]
rubber gloves:
  size: 0.3
  kind: [glove]
  rare: true
  uses: [keep my hands dry while cleaning, handle bleach, do the washing up]
wet floor sign:
  size: 0.62
  also: [caution sign]
  kind: [sign]
  rare: true
  uses: [warn of a slippery floor, keep people from slipping, mark a spill]
trash can:
  size: 0.5
  also: [trashcan, wastebasket, garbage can, rubbish bin, trash bin, garbage bin, waste bin,
    dustbin, waste basket, wastepaper basket, trash, garbage, litter bin]
  kind: [bin]
  uses: [throw something away, get rid of rubbish, dispose of a wrapper, toss a banana peel,
    discard a used tissue, put this garbage somewhere, bin something rotten or broken]
recycling bin:
  size: 0.5
  also: [recycle bin, recycling can, recycling]
  kind: [bin]
  rare: true
  uses: [recycle paper, throw away an empty bottle, get rid of cans and cardboard, sort my waste]
compost bin:
  size: 0.4
  also: [food waste bin]
  kind: [bin]
  rare: true
  uses: [throw away food scraps, compost peelings, get rid of coffee grounds]
dumpster:
  size: 1.8
  also: [wheelie bin]
  kind: [bin]
  rare: true
  uses: [take out the trash, dump bulky waste, empty the bins]
trash bag:
  size: 0.6
  also: [garbage bag, bin bag, bin liner, rubbish bag]
  kind: [bag]
  rare: true
  uses: [line the bin, collect rubbish, take out the trash]
box:
  size: 0.3
  kind: [container]
  uses: [put things in it, store odds and ends, pack something up, carry several things]
cardboard box:
  size: 0.45
  also: [package, parcel]
  kind: [box, carton]
  uses: [pack for a move, ship something, open a delivery, store things in the attic,
    pack things to send by post]
cardboard:
  size: 0.8
  flat: true
  rare: true
  uses: [protect the floor, make a sign, flatten for recycling]
shoebox:
  size: 0.33
  also: [shoe box]
  kind: [box]
  rare: true
  uses: [keep shoes, store old letters, hold keepsakes]
jewelry box:
  size: 0.2
  also: [jewellery box]
  kind: [box]
  rare: true
  uses: [keep my rings and necklaces, put away earrings, find my jewellery]
gift box:
  size: 0.25
  also: [gift]
  kind: [box]
  rare: true
  uses: [give someone a present, surprise someone on their birthday, wrap something nicely]
crate:
  size: 0.5
  also: [plastic crate, milk crate]
  kind: [container]
  uses: [carry bottles, stack goods, haul heavy things]
storage bin:
  size: 0.5
  also: [tote, storage box, storage container, plastic bin, storage tub]
  kind: [bin]
  uses: [store things away, tidy up toys, keep parts together, pack away winter clothes]
organizer:
  size: 0.5
  also: [organiser, storage organizer]
  kind: [container]
  rare: true
  uses: [sort small things, keep clutter in order, give everything a place]
basket:
  size: 0.38
  kind: [container]
  uses: [carry things, collect odds and ends, hold fruit, take on a picnic]
bag:
  size: 0.4
  kind: [container]
  spoken: true
  uses: [carry my things, take things with me, pack up to leave]
backpack:
  size: 0.46
  also: [rucksack, back pack, bookbag, book bag, school bag, knapsack]
  kind: [bag]
  uses: [carry my books to school, pack for a hike, take my laptop to work, carry things hands free,
    put my books and laptop in it]
handbag:
  size: 0.33
  also: [purse]
  kind: [bag]
  uses: [carry my wallet and phone, take my things when I go out, keep my makeup with me]
messenger bag:
  size: 0.42
  also: [shoulder bag, satchel, laptop bag]
  kind: [bag]
  rare: true
  uses: [carry my laptop, take papers to work, commute with my things]
briefcase:
  size: 0.45
  kind: [bag, case]
  rare: true
  uses: [carry documents, go to a business meeting, keep contracts flat]
duffel bag:
  size: 0.6
  also: [gym bag, duffle bag, holdall, sports bag]
  kind: [bag]
  rare: true
  uses: [pack for the gym, go away for the weekend, carry sports kit]
plastic bag:
  size: 0.4
  also: [carrier bag]
  kind: [bag]
  uses: [carry the shopping, keep something dry, bag up rubbish]
paper bag:
  size: 0.35
  kind: [bag]
  uses: [carry groceries, pack a lunch, take away food]
shopping bag:
  size: 0.42
  also: [grocery bag, tote bag]
  kind: [bag]
  rare: true
  uses: [go shopping, bring the groceries home, carry things from the market, go to the supermarket]
suitcase:
  size: 0.65
  also: [luggage, suit case, baggage]
  kind: [case]
  uses: [pack for a trip, go on holiday, take my clothes to the airport, I am travelling tomorrow,
    pack my things for a flight]
watering can:
  size: 0.4
  rare: true
  uses: [water the plants, my flowers are wilting, give seedlings a drink, the soil has dried out,
    the houseplants are thirsty]
