# Kinds of room. Of two that fit equally, the earlier gives the name.
#   also    other words for it, written as in grammar.yaml
#   side    the longest side that is usual, in metres
#   rare    few buildings have one, so it takes more evidence
#   sure    things that are seldom anywhere else
#   likely  things that it often has
#   often   things that it has no more often than several other kinds do
# A thing is named by a label or a synonym. A kind with no things is only a word that people use.

kinds:
  living room:
    also: [livingroom, lounge, lounge room|area, family|sitting|tv|front|great|media room, familyroom,
           living area, den, parlor, parlour, lobby, waiting room|area, sitting area]
    side: 7
    sure: [sofa, sectional, loveseat, coffee table]
    likely: [tv stand, tv, armchair, fireplace, mantelpiece, floor lamp, ottoman, couch cushion,
             recliner, piano, soundbar, game console, remote control, end table]
    often: [chair, table, plant, bookshelf, pillow, rug, lamp, table lamp, vase, book, curtain,
            speaker, dining table, dining chair, guitar, figurine]
  bedroom:
    also: [bed|guest|hotel|dorm room, nursery]
    side: 5
    sure: [bed, bunk bed, crib, nightstand, mattress, headboard]
    likely: [wardrobe, dresser, duvet, dressing table, alarm clock, bed sheet, pillow]
    often: [lamp, table lamp, blanket, clothes, suitcase, stuffed animal, mirror, desk, chair, curtain,
            closet, end table, laundry basket, tv, armchair, book]
  kitchen:
    also: [kitchenette, break room, kitchen area]
    side: 5.5
    sure: [stove, oven, refrigerator, dishwasher, range hood, kitchen counter, kitchen island,
           kitchen cabinet, microwave]
    likely: [toaster, kettle, coffee machine, toaster oven, blender, dish rack, frying pan, cooking pot,
             cutting board, knife block, sink, freezer, rice cooker, dish soap, spice rack]
    often: [cabinet, counter, faucet, stool, trash can, table, chair, dining table, dining chair, bowl,
            plate, cup, mug, bottle, teapot, paper towel roll]
  bathroom:
    also: [restroom, washroom, lavatory, bath|rest|powder|shower|wash room, ensuite, en suite, loo, wc]
    side: 3.5
    sure: [toilet, bathtub, shower, shower wall, shower door, shower curtain, shower head, urinal, bidet,
           bathroom vanity, bathroom cabinet, bathroom counter, bathroom stall, toilet paper,
           toilet paper holder]
    likely: [sink, towel, bath towel, hand towel, towel rack, bath mat, toothbrush, shampoo, toilet brush,
             soap dispenser, soap dish, bar of soap, hand dryer, shower curtain rod, toiletry]
    often: [mirror, faucet, trash can, washing machine, counter, cabinet, tissue box, soap]
  office:
    also: [study, home office, workroom, work room, library]
    side: 5
    sure: [desk, office chair, standing desk, filing cabinet]
    likely: [monitor, printer, desktop computer, keyboard, computer mouse, copier, desk lamp, cubicle,
             telephone, shredder, computer]
    often: [laptop, bookshelf, book, whiteboard, chair, trash can, binder, folder, lamp, shelf]
  dining room:
    also: [diningroom, dining area|hall, canteen, cafeteria, breakfast room|nook]
    side: 5
    likely: [dining table, dining chair, sideboard, chandelier, placemat, high chair, tablecloth]
    often: [table, chair, plate, candlestick, wine glass, vase]
  hallway:
    also: [hall, corridor, entryway, entry, entry way|hall, entrance hall, foyer, landing, stairwell]
    side: 7
    likely: [stairs, railing, coat rack, shoe rack, doormat, console table, umbrella stand, elevator]
    often: [shoe, bench, exit sign, picture]
  laundry room:
    also: [laundry, laundryroom, utility room, utilityroom, laundry area]
    side: 3.5
    rare: true
    sure: [washing machine, clothes dryer]
    likely: [laundry detergent, laundry basket, ironing board, iron, drying rack, water heater]
    often: [sink, cabinet, shelf, counter]
  closet:
    also: [walk in closet, dressing room, cloakroom]
    side: 3
    rare: true
    likely: [clothes, clothes hanger, closet rod, clothes rack]
    often: [shelf, shoe, handbag, drawer, shirt, jacket]
  meeting room:
    also: [conference|seminar|board room, boardroom, meetingroom, classroom, class room]
    side: 9
    rare: true
    sure: [conference table]
    likely: [projector, projector screen, whiteboard, blackboard, flip chart, podium]
    often: [table, chair, office chair, tv]
  lab:
    also: [laboratory]
    side: 10
    rare: true
    sure: [lab bench, fume hood, centrifuge, biosafety cabinet, microscope, oscilloscope]
    likely: [beaker, conical flask, pipette, test tube rack, incubator, autoclave, analytical balance,
             reagent bottle, gas cylinder, multimeter, soldering iron, 3d printer, robot arm, lab coat]
    often: [stool, sink, refrigerator, monitor, laptop, office chair, desk, cabinet]
  workshop:
    also: [shed, machine shop]
    side: 7
    rare: true
    sure: [workbench, table saw, lathe, drill press, tool chest]
    likely: [toolbox, pegboard, vise, drill, hammer, handsaw, sawhorse, welder, air compressor, wrench]
    often: [shelf, ladder, paint can, stool]
  garage:
    also: [carport]
    side: 8
    rare: true
    sure: [car, garage door, lawn mower]
    likely: [tire, car jack, fuel can, bicycle, wheelbarrow, shovel, rake, workbench, toolbox, tool chest]
    often: [shelf, ladder, paint can, hose, drill, hammer, freezer]
  storeroom:
    also: [store|storage|stock room, stockroom, warehouse]
    side: 15
    rare: true
    sure: [pallet, pallet rack, forklift, pallet jack]
    likely: [roll cage, hand truck, crate, parts bin, packing table, barrel, conveyor belt]
    often: [shelf, cardboard box, box, storage bin, ladder]
  gym:
    also: [workout|exercise|fitness|weight room]
    side: 7
    rare: true
    sure: [treadmill, exercise bike, elliptical machine, rowing machine, weight bench, exercise machine]
    likely: [dumbbell, barbell, kettlebell, yoga mat, exercise ball, punching bag]
  playroom:
    also: [play|game|games|rec|recreation room]
    side: 6
    rare: true
    sure: [pool table, foosball table, ping pong table, air hockey table]
    likely: [toy, dollhouse, building blocks, rocking horse, toy car, doll, dartboard, playpen]
    often: [stuffed animal, bean bag, board game, ball]
  balcony:
    also: [porch, terrace, patio, veranda]
  spa:
    also: [sauna, spa|massage room]

# Things whose centres are about half a metre above the floor. They tell where a storey is.
standing: [chair, sofa, bed, table, desk, toilet, bathtub, nightstand, dresser, stool, bench, ottoman,
           trash can, washing machine, stove, dishwasher, tv stand, workbench, filing cabinet]
# Things that hang on a wall or stand against one. They tell where a room ends.
by_a_wall: [picture, mirror, window, curtain, radiator, wardrobe, dresser, bookshelf, cabinet, shelf,
            refrigerator, stove, sink, toilet, bathtub, bed, nightstand, tv, tv stand, washing machine,
            whiteboard, fireplace, light switch, door]
