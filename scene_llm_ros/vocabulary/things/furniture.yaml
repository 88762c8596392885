# Furniture and its parts. The keys are explained in docs/reference/formats.md.

chair:
  size: 0.8
  kind: [seat]
  uses: [sit down, rest my legs, I am tired of standing, seat a guest, sit at the table,
    take a seat, my feet are killing me, I feel faint and need to sit, take the weight off my feet,
    offer a visitor somewhere to sit, my knees ache from standing all day, pull up a seat]
office chair:
  size: 1.0
  also: [desk chair, swivel chair, computer chair, rolling chair]
  kind: [chair]
  uses: [sit at my desk, sit down to work, sit at the computer, take a seat in a meeting, sit down,
    rest my legs, get lumbar support for long hours of typing, fix my posture while working,
    adjust my seat height, swivel and roll between desks, sit through a long video call]
armchair:
  size: 0.95
  also: [arm chair, sofa chair, easy chair, lounge chair]
  kind: [chair]
  uses: [sit comfortably, relax with a book, put my feet up, rest after a long day, sit down,
    curl up with a novel by the fire, give grandpa a comfy seat, sink into something padded,
    settle down with the newspaper, doze off sitting up]
dining chair:
  size: 0.9
  also: [kitchen chair]
  kind: [chair]
  spoken: true
  uses: [sit down to eat, seat a dinner guest, sit at the table, sit down, rest my legs,
    take my place at supper, we need another seat for the meal]
folding chair:
  size: 0.85
  also: [folded chair]
  kind: [chair]
  rare: true
  uses: [seat an extra guest, set out seats for an event, sit down anywhere,
    we are short of seats for the party, bring a seat to camping or the sidelines]
rocking chair:
  size: 1.0
  also: [rocker]
  kind: [chair]
  rare: true
  uses: [rock a baby to sleep, sit and relax, sway back and forth, nurse and soothe a fussy newborn,
    while away the evening on the porch]
recliner:
  size: 1.0
  also: [reclining chair]
  kind: [armchair]
  rare: true
  uses: [lean back and doze, put my feet up, watch tv in comfort, tilt back for an afternoon snooze,
    sleep half upright with my legs raised]
massage chair:
  size: 1.3
  kind: [armchair]
  rare: true
  uses: [ease a sore back, get a massage, relax tense muscles, work the knots out of my shoulders,
    I am stiff and stressed and want pampering]
high chair:
  size: 0.95
  also: [highchair]
  kind: [chair]
  rare: true
  uses: [feed the baby, seat a toddler at the table, keep a child safe at meals,
    strap the little one in for dinner, spoon feed a weaning infant]
bean bag:
  size: 0.9
  also: [beanbag, beanbag chair, bean bag chair]
  kind: [chair]
  rare: true
  uses: [flop down and relax, lounge on the floor, sit while playing games,
    give teenagers somewhere squishy to chill, slouch in the kids' reading corner]
stool:
  size: 0.6
  also: [bar stool, barstool]
  kind: [seat]
  uses: [sit at the counter, perch for a moment, sit down, rest my legs,
    sit up at the breakfast bar, have a drink sitting at the bar, sit high at a workbench,
    grab a small spare seat, sit down while I chop vegetables]
step stool:
  size: 0.45
  also: [stepstool, kick stool]
  kind: [stool]
  rare: true
  uses: [reach a high shelf, help a child reach the sink, get something down from the top cupboard,
    I am too short to reach, the top shelf is just out of reach,
    stand on something to change a bulb]
bench:
  size: 1.5
  kind: [seat]
  uses: [sit side by side, sit while I wait, sit to put on my shoes, take a rest,
    sit outside in the garden or park, catch my breath on a walk,
    squeeze several kids along one seat, lace up my boots sitting down,
    wait my turn in the corridor]
piano bench:
  size: 0.7
  also: [piano stool]
  kind: [bench]
  rare: true
  uses: [sit at the piano, store sheet music, sit to practise, sit at the right height for the keys,
    play a duet side by side]
sofa:
  size: 2.0
  also: [couch, settee]
  kind: [seat]
  uses: [sit and relax, take a nap, watch tv in comfort, seat several guests, lie down for a while,
    I am exhausted, sit down, put my feet up, binge a series all evening, cuddle up for movie night,
    crash out after work, a friend needs somewhere to crash, lounge about on a lazy sunday,
    sit and chat with visitors]
loveseat:
  size: 1.5
  also: [love seat, two seater]
  kind: [sofa]
  spoken: true
  uses: [sit close together, seat two people, relax in comfort, snuggle up as a couple,
    cuddle with my partner]
sectional:
  size: 2.7
  also: [sectional sofa, sectional couch, corner sofa]
  kind: [sofa]
  spoken: true
  uses: [seat the whole family, stretch out, lounge in front of a film,
    fit everyone in for movie night, sprawl out with lots of friends]
futon:
  size: 1.9
  also: [sofa bed, daybed]
  kind: [sofa]
  rare: true
  uses: [put up an overnight guest, take a nap, sit and relax,
    a friend is staying over with no spare room, fold out somewhere extra to sleep]
ottoman:
  size: 0.6
  also: [footstool, pouf, pouffe, footrest, foot stool, foot rest]
  kind: [seat]
  uses: [put my feet up, rest my legs, have an extra seat, elevate my swollen ankles,
    prop up my aching feet while watching tv, stretch my legs out from the couch,
    keep a sprained foot raised, give a child a low soft perch]
booth:
  size: 1.6
  kind: [seat]
  spoken: true
  uses: [sit together at a meal, have a private talk, sit in a cafe, get a cosy corner at the diner,
    take a call without being overheard]
table:
  size: 1.5
  kind: [furniture]
  uses: [eat a meal, put something down, spread out my papers, sit around with others,
    play a board game, set down my plate, my hands are full, serve a meal, gather round to eat,
    sit down to dinner with the family, do a jigsaw puzzle, deal a game of cards,
    I need a flat surface for crafts, have lunch together with friends]
dining table:
  size: 1.6
  also: [kitchen table, dinner table]
  kind: [table]
  spoken: true
  uses: [eat dinner, serve a meal to guests, have breakfast, lay places for the family,
    host a dinner party, gather the family for sunday lunch,
    serve the christmas or thanksgiving feast, supper is ready and everyone should sit,
    eat together at mealtimes]
conference table:
  size: 3.0
  also: [meeting table]
  kind: [table]
  spoken: true
  uses: [hold a meeting, sit down with the team, go over plans together,
    negotiate with clients face to face, seat the whole board, interview a candidate with a panel]
coffee table:
  size: 0.95
  kind: [table]
  uses: [set down my drink by the sofa, leave magazines out, put out snacks for guests,
    put the remote down, rest my mug while watching tv, serve tea to visitors in the living room,
    display big glossy books, eat a takeaway in front of the telly, play cards around the couch]
end table:
  size: 0.6
  also: [side table]
  kind: [table]
  rare: true
  uses: [put my cup beside the sofa, stand a lamp on it, keep things within reach of my chair,
    set my glasses down next to the armchair, rest a drink at my elbow]
console table:
  size: 1.2
  also: [hall table]
  kind: [table]
  rare: true
  uses: [drop my keys when I come in, leave the post in the hall, display ornaments,
    empty my pockets in the entryway, put photos and flowers in the foyer]
folding table:
  size: 1.5
  also: [trestle table, folded table]
  kind: [table]
  rare: true
  uses: [set up a temporary work surface, lay out a buffet, make room for extra guests,
    set up a stall or yard sale, paste wallpaper or picnic at the campsite]
dressing table:
  size: 1.1
  also: [makeup table, vanity table]
  kind: [table]
  rare: true
  uses: [put on makeup, do my hair, keep my cosmetics, sit and get glammed up,
    do my skincare routine]
changing table:
  size: 0.9
  also: [changing station]
  rare: true
  uses: [change a nappy, change the baby's diaper, dress a baby,
    lay the baby down to clean its bottom, deal with a dirty diaper at waist height]
desk:
  size: 1.4
  also: [workstation, work desk]
  kind: [table]
  uses: [get some work done, do my homework, write a letter, set up my laptop, study for an exam,
    find a place to work, work from home, sit and write an essay or report,
    fill in forms and pay the bills, revise somewhere I can concentrate,
    set up my computer and monitor, answer emails and do paperwork]
standing desk:
  size: 1.4
  kind: [desk]
  spoken: true
  uses: [work standing up, take a break from sitting, raise my screen and keyboard,
    my back hurts from sitting all day, stay on my feet while typing]
reception desk:
  size: 2.2
  also: [front desk]
  kind: [desk]
  rare: true
  uses: [check in as a visitor, ask for directions, sign for a delivery,
    I have arrived for my appointment, get a guest pass or room key, ask about lost property]
podium:
  size: 1.2
  also: [lectern]
  kind: [furniture]
  rare: true
  uses: [give a speech, rest my notes while I lecture, address an audience,
    deliver a keynote or sermon, stand at the front to present]
counter:
  size: 2.0
  also: [countertop, counter top, worktop]
  uses: [prepare food, set down the groceries, chop vegetables on it, put something down,
    make sandwiches on a clean surface, I need room to knead dough,
    set out ingredients for a recipe, stand the kettle and toaster somewhere,
    order and pay for something]
kitchen counter:
  size: 2.0
  kind: [counter]
  spoken: true
  uses: [prepare a meal, unpack the shopping, roll out dough, do the meal prep,
    leave baking out to cool, plate up before serving]
bathroom counter:
  size: 1.5
  kind: [counter]
  spoken: true
  uses: [set down my toiletries, lay out my makeup, keep soap by the basin,
    rest my razor while I shave, put down my contact lens case]
kitchen island:
  size: 1.8
  also: [island, breakfast bar]
  kind: [counter]
  rare: true
  uses: [prepare food with others, eat a quick breakfast, lay out dishes,
    chat with guests while I cook, get more worktop space for baking]
cabinet:
  size: 1.1
  also: [cupboard, cabinetry]
  kind: [furniture]
  uses: [put things away, store supplies, keep clutter out of sight, tidy up,
    hide the mess before guests come, shut cleaning products away from children,
    find a home for spare stuff, I need more storage space, stash things behind closed doors]
kitchen cabinet:
  size: 1.3
  also: [kitchen cupboard]
  kind: [cabinet]
  flat: true
  uses: [store plates and cups, put away the groceries, find a clean dish, keep pots and pans,
    put away the clean crockery, get out a mug or glass, look for tins and dry goods,
    unload the dishwasher into it, find the baking ingredients]
bathroom cabinet:
  size: 0.8
  also: [medicine cabinet]
  kind: [cabinet]
  flat: true
  rare: true
  uses: [keep medicine, store toiletries, find a painkiller, look for plasters or aspirin,
    keep pills out of children's reach]
bathroom vanity:
  size: 1.1
  also: [vanity, vanity unit]
  kind: [cabinet]
  rare: true
  uses: [wash and get ready, store things under the basin, keep toiletries,
    stash spare toilet rolls, do my morning grooming]
filing cabinet:
  size: 0.8
  also: [file cabinet]
  kind: [cabinet]
  uses: [file documents, keep records in order, look up old paperwork, lock away papers,
    put away contracts and receipts, dig out last year's tax return,
    find my birth certificate or insurance policy, archive invoices and bank statements,
    sort folders alphabetically, pull a client or patient record]
display case:
  size: 1.5
  also: [display cabinet, china cabinet, showcase, hutch]
  kind: [cabinet]
  rare: true
  uses: [show off a collection, keep the good china, protect ornaments from dust,
    exhibit medals and trophies behind glass, let people see antiques without touching]
sideboard:
  size: 1.4
  also: [credenza, buffet]
  kind: [cabinet]
  uses: [store the dinner service, lay out dishes for serving, keep table linen,
    get out the best china for guests, set out a buffet in the dining room,
    keep the silverware and napkins, keep spirits and glasses for entertaining,
    put away serving bowls after a feast]
dresser:
  size: 1.1
  also: [chest of drawers, bureau]
  kind: [furniture]
  uses: [put away folded clothes, find clean socks, get dressed, store underwear and shirts,
    get out my pyjamas, put away the clean laundry, grab a fresh t shirt,
    keep jumpers and sweaters folded, I need clean pants and tights]
wardrobe:
  size: 2.0
  also: [armoire, wardrobe closet, wardrobe cabinet]
  kind: [closet, furniture]
  flat: true
  uses: [hang up my clothes, pick an outfit, get dressed, put away my suit, find something to wear,
    store my clothes, change into something else, what shall I wear tonight,
    get a dress for the wedding, dress smartly for an interview, put away freshly ironed shirts,
    get out my winter coat, clothes are heaped on the bedroom chair]
locker:
  size: 1.8
  kind: [furniture]
  flat: true
  uses: [lock up my belongings, leave my bag somewhere safe, keep my work clothes,
    stow my stuff while I swim or work out, leave textbooks between classes,
    secure my phone during my shift, put my valuables away in the changing room,
    pick up a parcel with a code]
safe:
  size: 0.45
  also: [strongbox]
  rare: true
  uses: [lock up valuables, keep cash and passports secure, protect jewellery from thieves,
    keep something from being stolen, hide money from burglars, keep the will and deeds fireproof]
nightstand:
  size: 0.55
  also: [bedside table, night stand, night table, bedside cabinet]
  kind: [furniture]
  uses: [keep things beside the bed, put my phone down for the night, hold a reading lamp,
    keep a glass of water near my pillow, put down my glasses and book at bedtime,
    stand the alarm clock within reach, keep night time pills close by,
    reach my things without getting up]
tv stand:
  size: 1.3
  also: [media center, entertainment center, tv cabinet, tv unit, media console]
  kind: [furniture]
  uses: [hold the television, store game consoles, keep films and remotes,
    hide the cables and set top box, raise the telly to eye level, put away dvds and controllers,
    find a place for the soundbar, set up the new flat screen]
shelf:
  size: 1.2
  also: [shelving, shelving unit, shelve]
  kind: [furniture]
  uses: [store things in view, put something away, display ornaments, keep supplies within reach,
    get clutter up off the floor, line up jars and boxes, stand framed photos in a row,
    put something up out of a toddler's reach, free up space on the worktop]
bookshelf:
  size: 1.8
  also: [bookcase, book shelf, book case]
  kind: [shelf]
  uses: [put my books away, find something to read, keep books in order, return a novel,
    tidy away a pile of books, pick a bedtime story, look for a dictionary or cookbook,
    I finished this paperback, browse the home library, store textbooks and binders upright]
cubby:
  size: 0.9
  also: [cubbyhole, cube organizer]
  kind: [shelf]
  rare: true
  uses: [give each person a place for their things, sort small belongings, stow shoes and bags,
    put away a child's school things, keep toys in separate compartments]
chest:
  size: 0.9
  also: [trunk, storage chest, blanket box]
  kind: [furniture]
  rare: true
  uses: [store spare blankets, keep keepsakes, pack things away for years,
    keep quilts and linen at the foot of the bed, stow heirlooms and old treasures]
bed:
  size: 2.0
  kind: [furniture]
  uses: [go to sleep, lie down, take a nap, I am sleepy, rest when I feel ill,
    turn in for the night, I am worn out, I cannot keep my eyes open, hit the hay after a long day,
    have a lie in at the weekend, sleep off jet lag or a hangover, get an early night,
    tuck the children in, I am shattered and keep yawning]
bunk bed:
  size: 2.0
  also: [bunk, loft bed]
  kind: [bed]
  rare: true
  uses: [sleep two children in one room, climb up to sleep, go to sleep,
    the kids are having a sleepover, sleep in a hostel or dorm]
crib:
  size: 1.3
  also: [cot, bassinet, cradle]
  kind: [bed]
  uses: [put the baby to sleep, lay an infant down safely, the baby needs a nap,
    the newborn has dozed off in my arms, settle the little one for the night,
    tuck in a sleepy infant, stop a sleeping baby rolling out, it is the toddler's bedtime]
mattress:
  size: 2.0
  rare: true
  uses: [sleep on something soft, make a bed on the floor, lie down, I wake up with a stiff back,
    give an overnight guest something to lie on]
hammock:
  size: 2.4
  rare: true
  uses: [swing and doze, lie back outdoors, take a lazy nap,
    laze in the garden on a summer afternoon, have a siesta between two trees]
coat rack:
  size: 1.7
  also: [coat stand, coatrack, hat stand]
  kind: [rack, furniture]
  uses: [hang up my coat, hang a wet jacket, leave my hat when I come in, take a guest's coat,
    put my jacket somewhere, I just came in wearing my parka, leave my scarf by the front door,
    my raincoat is dripping in the hall, grab my jacket on the way out,
    visitors need to shed their outer layers]
clothes rack:
  size: 1.5
  also: [clothing rack, garment rack, clothes rail, dress rack]
  kind: [rack]
  rare: true
  uses: [hang shirts and dresses, keep clothes from creasing, sort outfits,
    my wardrobe is overflowing, wheel costumes or garments around]
shoe rack:
  size: 0.8
  also: [shoe shelf]
  kind: [rack]
  rare: true
  uses: [put my shoes away, tidy the hallway, find a pair of shoes,
    I keep tripping over trainers by the door, take off my boots when I come in,
    sneakers are piled in the entryway]
magazine rack:
  size: 0.5
  kind: [rack]
  rare: true
  uses: [keep magazines tidy, find something to leaf through, display leaflets,
    old newspapers are lying everywhere, pick up a brochure in the waiting room]
wine rack:
  size: 0.6
  kind: [rack]
  rare: true
  uses: [store wine bottles, pick a wine for dinner, keep bottles on their side,
    lay down a vintage to age, choose a red from the cellar]
luggage rack:
  size: 0.7
  kind: [rack]
  rare: true
  uses: [rest my suitcase, unpack in a hotel, keep bags off the floor,
    open my case without bending down, stow bags on a train]
umbrella stand:
  size: 0.55
  rare: true
  uses: [leave a wet umbrella, keep umbrellas by the door, hold walking sticks,
    my brolly is dripping on the floor, grab something for the rain on my way out]
plant stand:
  size: 0.7
  also: [flower stand]
  rare: true
  uses: [raise a plant to the light, display flowers, keep pots off the floor,
    keep the fern away from the cat, arrange houseplants by the window]
drawer:
  size: 0.5
  part_of: [dresser, cabinet, desk, nightstand, filing cabinet]
  uses: [put small things away, keep things out of sight, look for odds and ends]
cabinet door:
  size: 0.6
  also: [cupboard door]
  kind: [door]
  part_of: [cabinet]
  uses: [open the cupboard, close the cabinet, hide what is stored]
closet rod:
  size: 1.2
  also: [closet rail, hanging rail]
  kind: [rod]
  part_of: [closet, wardrobe]
  uses: [hang clothes on hangers, keep shirts uncreased, hang up a dress]
armrest:
  size: 0.5
  also: [arm rest]
  part_of: [chair, sofa]
  uses: [rest my arm, lean on my elbow, push myself up from a seat]
backrest:
  size: 0.5
  also: [back rest, seat back, chair back]
  part_of: [chair, sofa]
  uses: [lean back, support my spine, hang a jacket over it]
headrest:
  size: 0.3
  also: [head rest]
  part_of: [chair]
  uses: [rest my head, support my neck, lean my head back]
headboard:
  size: 1.5
  also: [head board]
  part_of: [bed]
  uses: [sit up in bed, prop my pillows, keep my head off the wall]
footboard:
  size: 1.5
  also: [foot board]
  part_of: [bed]
  uses: [keep the bedding on, close the end of the bed, drape a blanket over it]
bed frame:
  size: 2.0
  also: [bedframe, bedstead]
  part_of: [bed]
  uses: [hold a mattress, raise the bed off the floor, make room under the bed]
tabletop:
  size: 1.2
  also: [table top]
  part_of: [table]
  uses: [put things on it, work on a flat surface, lay out a meal]
leg:
  size: 0.6
  also: [table leg, chair leg]
  part_of: [table, chair]
  uses: [hold up furniture, the table wobbles, keep a seat off the floor]
wheel:
  size: 0.2
  also: [caster, castor]
  part_of: [cart, bicycle, office chair]
  uses: [roll something along, move a heavy thing easily, let a chair glide]
lid:
  size: 0.25
  part_of: [container, cooking pot, toilet]
  uses: [cover a pot, close a container, keep the smell in]
