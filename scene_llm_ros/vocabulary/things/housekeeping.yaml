# Cleaning, laundry, rubbish, boxes and bags. The keys are explained in docs/reference/formats.md.

washing machine:
  size: 0.85
  also: [washer, laundry machine]
  kind: [appliance]
  uses: [wash my clothes, do the laundry, my shirt is stained, I have run out of clean clothes,
    my clothes are dirty and smelly, my gym kit stinks, I spilled wine down my top,
    the kids' jeans are caked in mud, freshen the sheets and towels, put a load of whites on,
    I have no clean socks or underwear]
clothes dryer:
  size: 0.85
  also: [dryer, tumble dryer, drier]
  kind: [appliance]
  rare: true
  uses: [dry the laundry, my clothes are wet, tumble towels dry,
    it is too rainy to hang out the washing, my jeans are damp and I need them soon]
laundry basket:
  size: 0.6
  also: [hamper, laundry hamper, clothes hamper]
  kind: [basket]
  uses: [put my dirty clothes somewhere, carry the washing, collect the laundry,
    there are worn clothes all over the floor, toss my smelly socks somewhere,
    I just changed out of sweaty gym kit, bring the dry sheets in from the line,
    sort whites from colours, take the folded clothes upstairs]
laundry bag:
  size: 0.6
  kind: [bag]
  rare: true
  uses: [take washing to the launderette, collect dirty clothes, keep worn clothes apart,
    pack smelly socks when travelling, protect delicates in the wash]
laundry detergent:
  size: 0.28
  also: [detergent, washing powder, fabric softener]
  rare: true
  uses: [wash clothes, get stains out, run a load of laundry,
    shift grass and sweat marks from clothes, make the washing smell fresh]
drying rack:
  size: 1.1
  also: [clothes horse, airer, clothesline]
  kind: [rack]
  rare: true
  uses: [hang the washing to dry, air damp clothes, dry delicate things,
    this wool jumper cannot be tumble dried, hang out my wet swimsuit indoors]
clothes hanger:
  size: 0.42
  also: [hanger, coat hanger]
  rare: true
  uses: [hang up a shirt, keep a suit from creasing, put a dress in the wardrobe,
    keep a freshly ironed blouse neat, stop my jacket losing its shape]
clothespin:
  size: 0.07
  also: [clothes peg]
  rare: true
  uses: [pin washing to the line, clip a bag shut, hold something while it dries,
    the sheets keep blowing off the line, peg out the socks]
iron:
  size: 0.27
  also: [steam iron, clothes steamer]
  kind: [appliance]
  rare: true
  uses: [press my shirt, get the creases out, my clothes are wrinkled, my outfit is crumpled,
    make my trousers look smart, my blouse is creased before an interview,
    steam the pleats and collars]
ironing board:
  size: 1.3
  uses: [iron my clothes, press a shirt on it, smooth out wrinkles, lay trousers flat for pressing,
    get through the pile of creased laundry, I need a padded heatproof surface,
    do the collars and sleeves, press seams while sewing]
lint roller:
  size: 0.2
  rare: true
  uses: [get pet hair off my clothes, remove fluff, tidy up my coat,
    my black jumper is covered in cat fur, get bobbles and dandruff off my suit]
sewing machine:
  size: 0.42
  kind: [machine]
  rare: true
  uses: [mend torn clothes, hem trousers, make a dress, take in a skirt that is too big,
    run up curtains or a quilt]
sewing kit:
  size: 0.15
  also: [needle and thread]
  rare: true
  uses: [sew on a button, mend a tear, darn a sock, my trousers have ripped,
    stitch up a hole or a seam, a button has popped off my shirt, I need a needle and thread]
yarn:
  size: 0.12
  also: [knitting]
  rare: true
  uses: [knit a scarf, crochet a blanket, do some handicraft, make a woolly hat or jumper,
    dangle something for the kitten]
vacuum cleaner:
  size: 0.9
  also: [vacuum, hoover]
  kind: [appliance]
  uses: [clean the carpet, suck up crumbs, the floor is dusty, get rid of pet hair, clean the floor,
    there is dirt all over the rug, do the hoovering before guests come,
    the dog is shedding everywhere, dust bunnies under the bed,
    there is glitter or sand in the carpet, get crumbs out of the couch or car,
    pine needles have dropped all over]
robot vacuum:
  size: 0.34
  also: [roomba]
  kind: [vacuum cleaner]
  rare: true
  uses: [clean the floor while I am out, vacuum automatically, keep dust down,
    I am too lazy to hoover, pick up pet fur daily without effort]
broom:
  size: 1.3
  uses: [sweep the floor, sweep up broken glass, clear away crumbs, the floor is dirty,
    a glass has smashed on the floor, sweep up dust and debris,
    I dropped rice all over the kitchen floor, clear leaves off the porch or patio,
    there is sawdust on the garage floor, I broke a plate and shards are everywhere,
    gather up hair after a haircut, grit has been tracked into the hall]
mop:
  size: 1.3
  also: [swiffer]
  rare: true
  uses: [mop the floor, clean up a puddle, I spilled something on the floor, wash the tiles,
    the floor is wet and sticky, wipe up muddy footprints, the washing machine leaked everywhere,
    juice is all over the lino, the dog left paw prints on the tiles,
    the bath overflowed onto the floor]
dustpan:
  size: 0.3
  also: [dust pan]
  rare: true
  uses: [collect sweepings, pick up broken glass, scoop up dirt, sweep up crumbs,
    get the swept pile into the bin, gather the shards of a smashed mug]
duster:
  size: 0.45
  also: [feather duster]
  rare: true
  uses: [dust the shelves, clear cobwebs, the furniture is dusty,
    there are spider webs in the corners, flick the dust off blinds and ornaments]
brush:
  size: 0.25
  also: [scrubbing brush]
  uses: [scrub off dirt, clean grout, brush away crumbs, get dried mud off my boots,
    scour a stubborn stain with bristles, scrub the moss off the patio, clean under my fingernails,
    work grime out of crevices]
squeegee:
  size: 0.28
  rare: true
  uses: [clean the windows, wipe water off glass, dry the shower screen,
    get a streak free windscreen, clear a steamed up mirror]
bucket:
  size: 0.32
  also: [pail]
  kind: [container]
  uses: [carry water, catch a leak, hold water for mopping, soak something,
    put something under a drip, rain is coming through the roof, fill with suds to wash the car,
    bail out a flood, keep by the bed in case I vomit, build a sandcastle]
spray bottle:
  size: 0.27
  also: [cleaning spray]
  kind: [bottle, cleaning product]
  uses: [clean a surface, mist the plants, disinfect the counter, clean the mirror,
    squirt cleaner on greasy worktops, the windows are smeared with fingerprints,
    dampen hair or ironing, spritz the ferns and orchids, apply vinegar solution to tiles]
bleach:
  size: 0.28
  also: [disinfectant]
  kind: [cleaning product]
  rare: true
  uses: [kill germs, whiten laundry, remove mould, there is black mildew on the grout,
    sanitise after a stomach bug, my whites have gone grey]
insect spray:
  size: 0.22
  also: [bug spray, insect repellent]
  rare: true
  uses: [kill a wasp, keep mosquitoes away, get rid of ants, there are bugs in the house,
    I saw a cockroach, I am being bitten by midges, deal with fleas or spiders]
fly swatter:
  size: 0.45
  rare: true
  uses: [swat a fly, kill a mosquito, get rid of a bug, an insect is bothering me,
    something keeps buzzing round my head, whack a bluebottle or moth]
rubber gloves:
  size: 0.3
  kind: [glove]
  rare: true
  uses: [keep my hands dry while cleaning, handle bleach, do the washing up,
    I do not want to touch something disgusting, protect my skin while scrubbing the toilet]
wet floor sign:
  size: 0.62
  also: [caution sign]
  kind: [sign]
  rare: true
  uses: [warn of a slippery floor, keep people from slipping, mark a spill,
    I have just mopped the corridor, caution people about a puddle]
trash can:
  size: 0.5
  also: [trashcan, wastebasket, garbage can, rubbish bin, trash bin, garbage bin, waste bin,
    dustbin, waste basket, wastepaper basket, trash, garbage, litter bin]
  kind: [bin]
  uses: [throw something away, get rid of rubbish, dispose of a wrapper, toss a banana peel,
    discard a used tissue, put this garbage somewhere, bin something rotten or broken,
    I have finished with this apple core, spit out my chewing gum, chuck this junk out,
    pick up the litter lying around, this food has gone mouldy, ditch an empty crisp packet]
recycling bin:
  size: 0.5
  also: [recycle bin, recycling can, recycling]
  kind: [bin]
  rare: true
  uses: [recycle paper, throw away an empty bottle, get rid of cans and cardboard, sort my waste,
    dispose of old newspapers and junk mail, clear the empties after a party,
    be green with plastic and glass packaging]
compost bin:
  size: 0.4
  also: [food waste bin]
  kind: [bin]
  rare: true
  uses: [throw away food scraps, compost peelings, get rid of coffee grounds,
    do something with eggshells and banana skins, rot down grass clippings and dead leaves]
dumpster:
  size: 1.8
  also: [wheelie bin]
  kind: [bin]
  rare: true
  uses: [take out the trash, dump bulky waste, empty the bins, get rid of an old mattress,
    clear out rubble after a renovation, the kitchen bin is overflowing]
trash bag:
  size: 0.6
  also: [garbage bag, bin bag, bin liner, rubbish bag]
  kind: [bag]
  rare: true
  uses: [line the bin, collect rubbish, take out the trash, clear up the litter after a party,
    bag up garden leaves or old clothes]
box:
  size: 0.3
  kind: [container]
  uses: [put things in it, store odds and ends, pack something up, carry several things,
    gather loose bits in one place, clear out my desk, keep old cables and papers together,
    collect things to donate to charity, put stuff away with a lid on]
cardboard box:
  size: 0.45
  also: [package, parcel]
  kind: [box, carton]
  uses: [pack for a move, ship something, open a delivery, store things in the attic,
    pack things to send by post, we are moving house next week, return an online order,
    mail a parcel, my package has arrived, make a den for the cat or kids]
cardboard:
  size: 0.8
  flat: true
  rare: true
  uses: [protect the floor, make a sign, flatten for recycling, cut out a template or school model,
    stiffen an envelope]
shoebox:
  size: 0.33
  also: [shoe box]
  kind: [box]
  rare: true
  uses: [keep shoes, store old letters, hold keepsakes, stash old photos and postcards,
    make a diorama for school]
jewelry box:
  size: 0.2
  also: [jewellery box]
  kind: [box]
  rare: true
  uses: [keep my rings and necklaces, put away earrings, find my jewellery,
    my chains and bracelets keep tangling, take off my wedding ring at night]
gift box:
  size: 0.25
  also: [gift]
  kind: [box]
  rare: true
  uses: [give someone a present, surprise someone on their birthday, wrap something nicely,
    package a christmas or wedding present, make a small present look special]
crate:
  size: 0.5
  also: [plastic crate, milk crate]
  kind: [container]
  uses: [carry bottles, stack goods, haul heavy things, bring in the apple harvest,
    store vinyl records, load produce into the van, return a dozen empties,
    ship something bulky in a sturdy case]
storage bin:
  size: 0.5
  also: [tote, storage box, storage container, plastic bin, storage tub]
  kind: [bin]
  uses: [store things away, tidy up toys, keep parts together, pack away winter clothes,
    lego is all over the floor, put the christmas decorations away,
    keep damp and mice off stored things, declutter the garage or loft, stow outgrown baby clothes]
organizer:
  size: 0.5
  also: [organiser, storage organizer]
  kind: [container]
  rare: true
  uses: [sort small things, keep clutter in order, give everything a place,
    the junk drawer is a jumble, separate beads and bits into compartments]
basket:
  size: 0.38
  kind: [container]
  uses: [carry things, collect odds and ends, hold fruit, take on a picnic, gather berries or eggs,
    go on an easter egg hunt, keep throws and knitting by the sofa, pass round the bread rolls,
    put together a gift hamper]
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
    put my books and laptop in it, get the kids ready for school, go on a day trip,
    cycle with my stuff on my shoulders, take camping gear up a mountain,
    travel light with only a carry on]
handbag:
  size: 0.33
  also: [purse]
  kind: [bag]
  uses: [carry my wallet and phone, take my things when I go out, keep my makeup with me,
    look for my keys and lipstick, accessorise an evening outfit, my dress has no pockets,
    keep my cash and cards close in town, get my purse to pay]
messenger bag:
  size: 0.42
  also: [shoulder bag, satchel, laptop bag]
  kind: [bag]
  rare: true
  uses: [carry my laptop, take papers to work, commute with my things,
    sling my stuff across my body while cycling, take notebooks to lectures]
briefcase:
  size: 0.45
  kind: [bag, case]
  rare: true
  uses: [carry documents, go to a business meeting, keep contracts flat,
    look professional when visiting a client, take case files to court]
duffel bag:
  size: 0.6
  also: [gym bag, duffle bag, holdall, sports bag]
  kind: [bag]
  rare: true
  uses: [pack for the gym, go away for the weekend, carry sports kit,
    take my boots to football practice, throw in clothes for an overnight stay]
plastic bag:
  size: 0.4
  also: [carrier bag]
  kind: [bag]
  uses: [carry the shopping, keep something dry, bag up rubbish, pick up dog poo,
    take a wet swimsuit home, wrap muddy shoes in my luggage, line a small wastebasket,
    contain something that might leak]
paper bag:
  size: 0.35
  kind: [bag]
  uses: [carry groceries, pack a lunch, take away food,
    breathe into something when hyperventilating, ripen avocados or bananas,
    bring pastries home from the bakery, hand out party favours, avoid plastic at the checkout]
shopping bag:
  size: 0.42
  also: [grocery bag, tote bag]
  kind: [bag]
  rare: true
  uses: [go shopping, bring the groceries home, carry things from the market, go to the supermarket,
    run errands at the grocery store, avoid paying for a carrier at the till]
suitcase:
  size: 0.65
  also: [luggage, suit case, baggage]
  kind: [case]
  uses: [pack for a trip, go on holiday, take my clothes to the airport, I am travelling tomorrow,
    pack my things for a flight, I am off on vacation, get ready for a week's business travel,
    wheel my belongings to the hotel, check in baggage, move abroad or go on a cruise,
    unpack after getting home]
watering can:
  size: 0.4
  rare: true
  uses: [water the plants, my flowers are wilting, give seedlings a drink, the soil has dried out,
    the houseplants are thirsty, the basil is drooping, the leaves are going brown and crispy,
    the garden has had no rain, give the tomatoes liquid feed]
