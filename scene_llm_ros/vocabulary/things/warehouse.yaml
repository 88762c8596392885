# Moving, storing and packing goods, and safety at work. The keys are explained in
# docs/reference/formats.md.

pallet:
  size: 1.2
  also: [skid]
  uses: [stack goods for shipping, move a load by forklift, keep stock off the floor,
    put cartons on a base for freight, build a unit load for the lorry,
    find a wooden platform for heavy sacks]
pallet rack:
  size: 2.8
  also: [pallet racking, racking]
  kind: [rack, shelf]
  rare: true
  uses: [store pallets up high, hold heavy stock, find a stock location, put away inbound freight,
    keep overstock in the warehouse aisles]
pallet jack:
  size: 1.5
  also: [pallet truck, pump truck]
  rare: true
  uses: [move a pallet by hand, shift a heavy load, unload a lorry,
    pull a loaded skid across the dock, shift a pallet without a forklift licence]
forklift:
  size: 2.6
  also: [fork lift, forklift truck]
  kind: [vehicle]
  rare: true
  uses: [lift a pallet to a high rack, load a truck, move very heavy goods,
    raise a load that is too heavy for people, unload tonnes of freight from a trailer,
    bring a pallet down from the top bay]
scissor lift:
  size: 2.2
  also: [cherry picker]
  kind: [machine]
  rare: true
  uses: [work at height, reach the warehouse ceiling, raise a worker safely,
    service the high bay lights, get a raised platform under the roof]
hand truck:
  size: 1.2
  also: [dolly, sack truck, sack barrow]
  kind: [cart]
  rare: true
  uses: [move heavy boxes, wheel an appliance, this is too heavy to carry,
    move a load without hurting my back, shift the fridge or washing machine,
    wheel a stack of crates on moving day]
cart:
  size: 1.0
  also: [trolley, utility cart]
  uses: [wheel things around, move many things at once, carry a heavy load, bring supplies along,
    transport parcels across the building, save myself several trips carrying things,
    roll equipment to another room, take meals round the ward, push books back to the shelves,
    I have too much to carry by hand]
shopping cart:
  size: 1.0
  also: [shopping trolley]
  kind: [cart]
  rare: true
  uses: [do the grocery shopping, push my purchases, collect items from the aisles,
    go round the supermarket, my groceries will not fit in a basket]
roll cage:
  size: 1.7
  also: [roll container]
  kind: [cart]
  rare: true
  uses: [move stock to the shop floor, wheel parcels to the van, collect cardboard,
    restock the supermarket aisles, move bulk linen on wheels]
conveyor belt:
  size: 3.0
  also: [conveyor]
  kind: [machine]
  rare: true
  uses: [move parcels along, feed a packing line, carry goods between stations,
    send items down to sorting, keep the production line moving]
hoist:
  size: 0.7
  also: [winch, crane]
  kind: [machine]
  rare: true
  uses: [lift an engine, raise a heavy load, lower something gently, winch something up on a chain,
    lift machinery from overhead]
mobile robot:
  size: 0.9
  also: [agv, amr]
  kind: [robot]
  rare: true
  uses: [carry goods automatically, bring shelves to a picker, deliver parts,
    send totes across the warehouse unattended, move stock without a driver]
shipping container:
  size: 6.0
  also: [cargo container]
  kind: [container]
  rare: true
  uses: [ship freight overseas, store bulk goods, load cargo, export goods by sea,
    get lockable storage on a building site]
barrel:
  size: 0.9
  also: [oil drum, keg]
  kind: [container]
  uses: [store bulk liquid, hold oil, collect rainwater, age wine or beer,
    keep two hundred litres of diesel]
bulk tank:
  size: 1.2
  also: [ibc, ibc tote]
  kind: [tank]
  rare: true
  uses: [store a thousand litres, ship liquid in bulk, dispense chemicals,
    keep a large water supply on site, refill drums from bulk stock]
sack:
  size: 0.7
  kind: [bag]
  rare: true
  uses: [hold grain or sand, carry bulk material, store potatoes, bag up rubble,
    fill sandbags against a flood]
parts bin:
  size: 0.25
  also: [picking bin]
  kind: [bin]
  rare: true
  uses: [sort screws and small parts, pick items for an order, keep components apart,
    my nuts and washers are all mixed up, keep spares at the assembly station]
packing table:
  size: 1.8
  also: [packing station]
  kind: [table]
  spoken: true
  uses: [pack an order, tape up boxes, prepare a shipment, box up customer purchases,
    get parcels ready for dispatch]
packing tape:
  size: 0.12
  also: [parcel tape]
  kind: [tape]
  rare: true
  uses: [seal a box, close a parcel, pack for a move, tape a carton shut,
    the box flaps keep popping open, close up a return for the courier]
tape gun:
  size: 0.24
  kind: [tool]
  rare: true
  uses: [seal boxes quickly, apply packing tape, close many cartons, tape up dozens of moving boxes,
    run tape along a seam one handed]
stretch wrap:
  size: 0.5
  also: [shrink wrap, pallet wrap]
  kind: [packaging]
  rare: true
  uses: [wrap a pallet, keep a load from shifting, bundle goods, bind stacked cartons in film,
    wrap furniture for the movers]
bubble wrap:
  size: 0.6
  kind: [packaging]
  rare: true
  uses: [protect something fragile, pad a parcel, pack glassware,
    keep something from breaking in the post, ship a vase without it smashing,
    wrap china for moving house]
packing foam:
  size: 0.4
  also: [packing peanuts, styrofoam]
  kind: [packaging]
  rare: true
  uses: [cushion goods in a box, fill empty space in a parcel, stop things from rattling,
    protect electronics from knocks in shipping, the item is loose in its carton]
ratchet strap:
  size: 0.3
  also: [tie down strap, strap]
  rare: true
  uses: [secure a load, tie cargo down, keep boxes from falling off,
    stop cargo from shifting in transit, fasten a kayak to the roof rack,
    lash furniture down in the van]
shipping label:
  size: 0.15
  also: [barcode label]
  rare: true
  uses: [address a parcel, track a shipment, identify a box, tell the courier where it goes,
    put a tracking number on a return]
barcode scanner:
  size: 0.18
  also: [barcode reader, handheld scanner]
  kind: [electronics]
  rare: true
  uses: [scan a barcode, check stock in, look up an item, count the inventory,
    find out what a product is, do a price check, beep items through the checkout,
    read a sku during stocktake]
platform scale:
  size: 0.7
  also: [shipping scale, postal scale]
  kind: [scale]
  rare: true
  uses: [weigh a parcel, work out the postage, check a load's weight,
    find out how heavy something is, see if my luggage is overweight,
    find how many kilos the freight is]
time clock:
  size: 0.22
  also: [punch clock]
  kind: [machine]
  rare: true
  uses: [clock in for my shift, record my hours, clock out, punch in at the start of work,
    log my overtime and attendance]
traffic cone:
  size: 0.55
  also: [cone, safety cone]
  kind: [safety equipment]
  uses: [mark a hazard, block off an area, guide traffic, reserve a parking space,
    warn drivers of roadworks, steer cars around a pothole, set out a dribbling course,
    close a lane after a breakdown]
barrier:
  size: 1.5
  also: [barricade, fence]
  kind: [safety equipment]
  rare: true
  uses: [keep people out, close off an aisle, separate walkers from vehicles, hold back a crowd,
    fence off an open trench]
bollard:
  size: 1.0
  kind: [safety equipment]
  rare: true
  uses: [stop vehicles, protect a doorway from forklifts, mark a lane,
    stop cars driving onto the pavement, shield a corner from being rammed]
caution tape:
  size: 0.15
  also: [barrier tape, hazard tape]
  kind: [safety equipment]
  rare: true
  uses: [cordon off an area, warn people away, mark a danger zone, rope off an accident scene,
    show that nobody should cross here]
wheel chock:
  size: 0.25
  also: [chock]
  kind: [safety equipment]
  rare: true
  uses: [keep a truck from rolling, secure a trailer, block a wheel, park a caravan on a slope,
    stop the lorry creeping from the dock]
hard hat:
  size: 0.28
  also: [safety helmet]
  kind: [helmet]
  rare: true
  uses: [protect my head on site, guard against falling objects, enter a construction area,
    avoid a head injury, visit a building site, work under scaffolding or a crane]
safety vest:
  size: 0.65
  also: [hi vis vest, high visibility vest, reflective vest]
  kind: [clothes, safety equipment]
  rare: true
  uses: [be seen by drivers, walk the warehouse floor safely, stand out in the dark,
    be visible near traffic, wear something fluorescent for jogging at night,
    direct cars in the car park]
safety goggles:
  size: 0.17
  also: [goggles, safety glasses]
  kind: [safety equipment]
  rare: true
  uses: [protect my eyes, guard against splashes, keep sawdust out of my eyes,
    keep chips and chemicals out of my eyes, debris flies at my eyes when drilling,
    wear eye protection for a chemistry experiment]
face shield:
  size: 0.28
  also: [visor, welding mask]
  kind: [safety equipment]
  rare: true
  uses: [protect my face, guard against sparks, keep splashes off, look at a welding arc safely,
    block droplets from a coughing patient]
ear defenders:
  size: 0.2
  also: [earmuffs, ear protection, earplugs]
  kind: [safety equipment]
  rare: true
  uses: [protect my hearing, it is too loud, work near noisy machines, the noise hurts my ears,
    my partner snores all night, the drilling next door is deafening,
    muffle fireworks or a loud concert]
face mask:
  size: 0.17
  also: [mask, respirator, dust mask]
  kind: [safety equipment]
  rare: true
  uses: [avoid breathing dust, keep from spreading germs, filter fumes, the air is full of dust,
    I have a cough and might infect others, visit someone with flu or covid,
    cover my nose and mouth while sanding]
work gloves:
  size: 0.25
  kind: [glove, safety equipment]
  rare: true
  uses: [protect my hands, handle rough timber, carry sharp things, avoid cuts and blisters,
    pull up nettles and thorny brambles, pick up broken glass safely,
    keep my hands clean while gardening]
disposable gloves:
  size: 0.22
  also: [latex gloves, nitrile gloves]
  kind: [glove, safety equipment]
  rare: true
  uses: [handle chemicals, keep samples clean, treat a wound hygienically,
    keep something off my skin, avoid contaminating what I touch, examine a patient,
    keep hair dye off my fingers, handle raw meat hygienically]
lab coat:
  size: 1.0
  kind: [jacket, safety equipment]
  flat: true
  rare: true
  uses: [protect my clothes from chemicals, dress for the lab, guard against spills,
    keep my clothes clean during an experiment, wear a white coat for a practical,
    dress like a scientist or doctor]
overalls:
  size: 1.4
  also: [coveralls, boiler suit]
  kind: [clothes]
  rare: true
  uses: [keep my clothes clean at work, dress for painting, work on an engine,
    keep grease off my whole outfit, crawl through a dirty attic]
safety harness:
  size: 0.6
  also: [harness]
  kind: [safety equipment]
  rare: true
  uses: [work at height, keep from falling, clip on to a lift, tie off while working on a roof,
    get fall arrest on scaffolding]
emergency stop:
  size: 0.09
  also: [emergency stop button, e stop]
  kind: [safety equipment]
  rare: true
  uses: [stop a machine at once, halt the robot, cut power in an emergency,
    someone is caught in the machinery, the conveyor is running out of control]
