# Tools, materials and the garden. The keys are explained in docs/reference/formats.md.

toolbox:
  size: 0.45
  also: [tool box, tool kit, toolkit]
  kind: [container]
  uses: [fix something, find a tool, carry my tools, do a repair, do some diy around the house,
    tackle a few odd jobs, the handyman needs his gear, put away my spanners and screwdrivers,
    something is broken and needs mending]
tool chest:
  size: 1.0
  also: [tool cabinet]
  kind: [cabinet]
  rare: true
  uses: [store tools in drawers, find the right spanner, lock up my tools,
    organise a mechanic's sockets, keep a big tool collection in the garage]
workbench:
  size: 1.8
  also: [work bench]
  kind: [table]
  uses: [build something, repair things on a sturdy surface, do woodwork,
    take an engine part to bits, have somewhere to saw and hammer,
    tinker with a project in the garage, assemble a birdhouse, mount a vise on something solid]
pegboard:
  size: 1.2
  also: [tool board]
  kind: [board]
  flat: true
  rare: true
  uses: [hang up tools, see all my tools at once, keep the bench clear,
    get tools off the bench onto the wall, give each tool its own hook]
sawhorse:
  size: 0.9
  also: [trestle]
  rare: true
  uses: [support a plank, saw timber at a good height, make a temporary bench,
    rest a door while I paint it, prop lumber up for cutting]
hammer:
  size: 0.3
  kind: [tool]
  uses: [drive in a nail, hang a picture, pull out a nail, knock something into place,
    bang something in, put up a frame, a nail is sticking out, nail down a loose floorboard,
    smash something to pieces, pound a tack into the wall, nail the fence back together,
    flatten a dent in metal]
mallet:
  size: 0.32
  kind: [hammer]
  rare: true
  uses: [tap a joint together, drive tent pegs, strike a chisel,
    knock something in without marking it, bed down paving slabs]
screwdriver:
  size: 0.2
  kind: [tool]
  uses: [tighten a screw, assemble furniture, open a battery cover, a screw is loose,
    a handle or a leg is loose and wobbly, take off a panel, the cupboard hinge has come loose,
    unscrew the back of a toy, rewire a plug, remove a switch plate, the doorknob is rattling,
    open up the computer case]
wrench:
  size: 0.22
  also: [spanner]
  kind: [tool]
  uses: [tighten a bolt, loosen a nut, fix a leaking pipe, a bolt is stuck, the tap is dripping,
    do some plumbing under the sink, take the wheel off my bike, undo the lug nuts,
    disconnect the washing machine hose, a pipe fitting has worked loose]
socket wrench:
  size: 0.25
  also: [ratchet]
  kind: [wrench]
  rare: true
  uses: [undo bolts quickly, work on an engine, reach a recessed nut, change the spark plugs,
    torque down engine bolts]
hex key:
  size: 0.1
  also: [allen key, allen wrench]
  kind: [tool]
  rare: true
  uses: [assemble flat pack furniture, adjust a bike seat, turn a hex bolt,
    put together an ikea bed, tighten my handlebars, undo a grub screw]
pliers:
  size: 0.19
  kind: [tool]
  uses: [grip something small, bend a wire, pull out a staple, pull out something stuck,
    twist two wires together, crimp a connector, squeeze a chain link shut, straighten a bent pin,
    my fingers cannot grip it tightly enough, remove a fish hook]
wire cutters:
  size: 0.16
  also: [wire stripper, side cutters]
  kind: [tool]
  rare: true
  uses: [cut a wire, strip insulation, snip a cable tie, trim electrical cable to length,
    clip through chicken wire]
drill:
  size: 0.25
  also: [power drill, cordless drill]
  kind: [power tool]
  uses: [make a hole in the wall, put up a shelf, drive screws quickly, bore a hole,
    mount something on the wall, install a curtain rail, put wall plugs into brick or concrete,
    fix a tv bracket to the wall, make pilot holes in wood, screw down decking]
handsaw:
  size: 0.55
  also: [saw, hacksaw]
  kind: [tool]
  rare: true
  uses: [cut a plank, saw through a pipe, shorten a piece of wood, cut off a branch,
    a board is too long, cut a two by four to length, trim the christmas tree trunk,
    cut through a metal rod]
circular saw:
  size: 0.35
  also: [jigsaw, mitre saw, miter saw]
  kind: [power tool]
  rare: true
  uses: [cut boards quickly, cut plywood, make a straight cut in timber,
    cut laminate flooring and decking, mitre the skirting boards]
table saw:
  size: 0.9
  also: [band saw]
  kind: [power tool]
  rare: true
  uses: [rip long boards, cut timber to width, make repeated cuts, slice sheets down for cabinets,
    resaw hardwood in the shop]
sander:
  size: 0.25
  kind: [power tool]
  rare: true
  uses: [smooth wood, strip old paint, prepare a surface, refinish an old tabletop,
    take the varnish off floorboards]
angle grinder:
  size: 0.32
  also: [grinder]
  kind: [power tool]
  rare: true
  uses: [cut metal, grind a weld, remove rust, cut through a padlock or rebar,
    cut paving slabs and tiles]
drill press:
  size: 1.0
  also: [pillar drill]
  kind: [power tool]
  rare: true
  uses: [drill precise holes, bore through metal, drill straight down,
    make a row of identical holes, countersink to an exact depth]
lathe:
  size: 1.4
  kind: [machine]
  rare: true
  uses: [turn a metal shaft, shape a wooden bowl, make round parts, turn spindles and table legs,
    cut threads on a rod]
milling machine:
  size: 1.6
  also: [cnc machine]
  kind: [machine]
  rare: true
  uses: [machine a metal part, cut a slot, mill to a drawing, carve a bracket from aluminium,
    face a block to tight tolerance]
welder:
  size: 0.5
  also: [welding machine]
  kind: [machine]
  rare: true
  uses: [join steel, repair a metal frame, weld a seam, fuse two pieces of iron,
    fix a cracked exhaust or gate]
air compressor:
  size: 0.7
  also: [compressor]
  kind: [machine]
  rare: true
  uses: [inflate tyres, run air tools, blow off dust, top up the car's tire pressure,
    power a spray gun]
generator:
  size: 0.65
  kind: [machine]
  rare: true
  uses: [make electricity in a power cut, power tools off the grid, keep the lights on,
    run the freezer during a long blackout, get electricity at a remote site]
pressure washer:
  size: 0.8
  also: [power washer]
  kind: [machine]
  rare: true
  uses: [blast dirt off the patio, wash the car, clean a driveway, the decking is green with algae,
    jet moss and grime off paving, hose graffiti off a wall]
heat gun:
  size: 0.25
  kind: [power tool]
  rare: true
  uses: [shrink tubing, soften paint, thaw a pipe, peel off stubborn stickers with hot air,
    bend plastic by warming it]
glue gun:
  size: 0.18
  kind: [tool]
  rare: true
  uses: [glue crafts quickly, stick parts with hot glue, make a model,
    stick decorations on a wreath, attach trim to a costume]
staple gun:
  size: 0.19
  also: [nail gun]
  kind: [tool]
  rare: true
  uses: [fix fabric to wood, upholster a chair, fasten trim, stretch a canvas over a frame,
    tack down roofing felt]
chisel:
  size: 0.24
  kind: [tool]
  rare: true
  uses: [carve wood, cut a mortise, chip away material, cut a recess for a hinge,
    chip off old tiles]
crowbar:
  size: 0.6
  also: [pry bar]
  kind: [tool]
  rare: true
  uses: [prise open a crate, pull up floorboards, lever something heavy, force a jammed door open,
    rip apart a pallet]
hatchet:
  size: 0.5
  also: [axe]
  kind: [tool]
  rare: true
  uses: [chop firewood, split logs, fell a small tree, make kindling for the campfire,
    hack through thick roots]
utility knife:
  size: 0.16
  also: [box cutter, craft knife, penknife, pocket knife]
  kind: [tool]
  rare: true
  uses: [open a box, cut cardboard, slice through packing tape, unpack a delivery,
    cut open a package, break down cartons for recycling, trim carpet or vinyl,
    score drywall or plasterboard, whittle a stick]
clamp:
  size: 0.22
  kind: [tool]
  rare: true
  uses: [hold pieces while glue dries, keep a workpiece still, press two boards together,
    the wood slides while I cut it, squeeze a joint tight overnight]
vise:
  size: 0.3
  also: [vice]
  kind: [tool]
  rare: true
  uses: [grip a part while I file it, hold work on the bench, bend metal,
    hold a pipe firmly for sawing, lock metal in strong jaws]
tape measure:
  size: 0.08
  also: [measuring tape]
  kind: [tool]
  rare: true
  uses: [measure a room, see if the sofa will fit, check how long something is,
    find the width and height of something, measure a distance, size up a window for curtains,
    check my waist size, see how tall my child has grown, get the dimensions for a new carpet]
spirit level:
  size: 0.6
  also: [bubble level]
  kind: [tool]
  rare: true
  uses: [check that a shelf is level, hang a picture straight, see if a post is upright,
    something looks crooked or tilted, the frame is hanging wonky, check whether the floor slopes,
    get the washing machine perfectly horizontal]
calipers:
  size: 0.22
  also: [vernier caliper, micrometer]
  kind: [tool]
  rare: true
  uses: [measure a part precisely, check a diameter, measure a thickness,
    find a bolt's size to the millimetre, gauge the bore of a tube]
sandpaper:
  size: 0.25
  rare: true
  uses: [smooth a rough edge, sand before painting, remove splinters, the wood feels rough,
    rub down wall filler, scuff off flaking paint and rust]
screw:
  size: 0.04
  also: [bolt]
  kind: [fastener]
  rare: true
  uses: [fasten two parts, fix a bracket to the wall, replace a missing fastener,
    attach a hinge to a door, hold the shelf boards together]
nail:
  size: 0.05
  kind: [fastener]
  rare: true
  uses: [hang a picture, join two boards, fix something to wood, have something to hammer in,
    tack a loose fence board back on]
cable tie:
  size: 0.2
  also: [zip tie]
  kind: [fastener]
  rare: true
  uses: [bundle cables, tidy loose wires, fasten something quickly, the cords are tangled,
    the leads behind the tv are a mess, strap something to a pole]
duct tape:
  size: 0.12
  also: [gaffer tape]
  kind: [tape]
  rare: true
  uses: [patch something for now, seal a leak, hold a broken thing together,
    make a quick repair to a crack or a tear, the hose has split, patch a rip in the tent,
    tape cables to the floor]
masking tape:
  size: 0.11
  also: [painter's tape]
  kind: [tape]
  rare: true
  uses: [mask an edge before painting, label something, mark out the floor, get crisp paint lines,
    keep paint off the skirting and window frames]
rope:
  size: 0.5
  rare: true
  uses: [tie down a load, pull something heavy, hoist something up, tow a stuck car, moor a boat,
    play tug of war, hang a swing from a tree]
twine:
  size: 0.1
  also: [string]
  rare: true
  uses: [tie up a parcel, tie a plant to a stake, hang something light, truss a roast chicken,
    bundle up old newspapers, train beans and tomatoes up canes]
chain:
  size: 0.6
  rare: true
  uses: [secure a gate, lift a heavy load, lock things together, padlock my bike to a post,
    drag a stump out with a tractor]
paint can:
  size: 0.2
  also: [paint, paint tin]
  kind: [can]
  rare: true
  uses: [paint the wall, touch up a scratch, change a room's colour,
    the walls look shabby and scuffed, give the fence a fresh coat,
    decorate the nursery in a new shade]
paintbrush:
  size: 0.22
  also: [paint brush]
  kind: [brush]
  rare: true
  uses: [paint the trim, paint a picture, apply varnish, cut in along edges and corners,
    stain the fence, do some watercolours]
paint roller:
  size: 0.3
  kind: [tool]
  rare: true
  uses: [paint a wall quickly, coat the ceiling, redecorate a room, give the walls a new colour,
    put emulsion on a large area, spread primer over the bedroom walls]
spray paint:
  size: 0.2
  kind: [can]
  rare: true
  uses: [paint metal, mark the ground, give an even coat, do graffiti or stencil art,
    respray a bike frame]
lubricant:
  size: 0.2
  also: [oil can, grease]
  rare: true
  uses: [stop a hinge squeaking, free a rusty bolt, oil a chain, something creaks or is stiff,
    the door squeals when it opens, the lock is sticking, my bike gears are grinding,
    spray wd40 on a seized part]
caulking gun:
  size: 0.33
  also: [sealant]
  kind: [tool]
  rare: true
  uses: [seal around the bath, fill a gap, stop a draught, water seeps behind the shower tiles,
    run silicone round a window]
plank:
  size: 1.8
  also: [lumber, timber, plywood]
  rare: true
  uses: [build a shelf, bridge a gap, make something from wood, replace a rotten floorboard,
    get wood for a raised bed]
brick:
  size: 0.22
  also: [cinder block]
  rare: true
  uses: [build a wall, weigh something down, prop something up, lay a garden path or edging,
    do some masonry]
tarp:
  size: 1.8
  also: [tarpaulin, drop cloth, dust sheet]
  rare: true
  uses: [cover things against rain, protect the floor from paint, keep dust off furniture,
    keep the woodpile dry, cover a leaking roof, put a groundsheet under the tent]
flashlight:
  size: 0.17
  also: [torch, headlamp]
  kind: [light]
  uses: [see in the dark, the power has gone out, look under the bed, find my way at night,
    light up a dark corner or cellar, search for something in the dark, there is a blackout,
    go up into the unlit attic, check a noise outside at night,
    find the fuse box with the lights out, walk back to the tent after dark, peer behind the boiler]
work light:
  size: 0.35
  also: [floodlight]
  kind: [light]
  rare: true
  uses: [light up a job, see in the garage, work after dark, illuminate a building site,
    see into the engine bay]
ladder:
  size: 1.8
  also: [stepladder, step ladder]
  uses: [reach something high, change a ceiling bulb, climb up to the top shelf, paint the ceiling,
    get onto the roof, it is too high to reach, get something down from up high,
    clean out the gutters, get up into the loft or attic, the cat is stuck up a tree,
    hang christmas lights on the house, wash the upstairs windows, pick apples from high branches]
shovel:
  size: 1.2
  also: [spade]
  kind: [tool]
  rare: true
  uses: [dig a hole, clear snow, move sand, plant a tree or a shrub, dig up the garden,
    the driveway is snowed in, bury something in the yard, dig a trench,
    turn over the vegetable patch]
rake:
  size: 1.5
  kind: [tool]
  rare: true
  uses: [gather leaves, level soil, tidy the lawn, clear fallen leaves from the garden,
    the yard is covered in autumn leaves, pile up grass clippings, smooth out the gravel]
trowel:
  size: 0.3
  kind: [tool]
  rare: true
  uses: [plant seedlings, dig out weeds, spread mortar, put spring bulbs in the ground,
    the flower bed needs weeding, scoop compost into pots]
pruning shears:
  size: 0.21
  also: [secateurs, shears]
  kind: [tool]
  rare: true
  uses: [prune roses, trim a hedge, cut stems, the bushes are overgrown, deadhead the flowers,
    cut back ivy and twigs]
hose:
  size: 0.6
  also: [garden hose, hosepipe]
  rare: true
  uses: [water the garden, wash the car, fill a paddling pool, the lawn and plants are dry,
    the flower beds are parched, rinse mud off the patio, top up the pond,
    spray down a muddy dog outside]
lawn mower:
  size: 1.2
  also: [lawnmower, mower]
  kind: [machine]
  rare: true
  uses: [cut the grass, the lawn is overgrown, tidy the garden, the grass is too long, mow the yard,
    the grass is up to my knees, put neat stripes on the turf]
wheelbarrow:
  size: 1.4
  rare: true
  uses: [haul soil, move bricks, carry garden waste, shift a heap of mulch or manure,
    cart rubble across the yard]
potting soil:
  size: 0.55
  also: [compost, fertilizer]
  rare: true
  uses: [repot a plant, feed the garden, fill a planter, start seeds in trays,
    my houseplant has outgrown its pot, give the tomatoes some nutrients]
firewood:
  size: 0.5
  also: [logs]
  rare: true
  uses: [feed the fire, heat the stove, build a campfire, the fire is dying down,
    get fuel for the log burner, have a bonfire]
fuel can:
  size: 0.4
  also: [jerry can, gas can, petrol can]
  kind: [container]
  rare: true
  uses: [carry petrol, refuel the mower, fill the generator, the car ran out of gas,
    fetch diesel from the filling station]
car:
  size: 4.3
  also: [automobile]
  kind: [vehicle]
  rare: true
  uses: [drive to work, go on a long journey, give someone a lift, pick someone up from the airport,
    do the school run, take a road trip]
tire:
  size: 0.65
  also: [tyre]
  rare: true
  uses: [replace a flat, fit winter wheels, keep a spare for the car,
    I had a blowout on the motorway, the tread is worn bald]
car jack:
  size: 0.45
  kind: [tool]
  rare: true
  uses: [lift the car, change a flat tyre, get under a vehicle, raise the axle to swap a wheel,
    work on the brakes]
jumper cables:
  size: 0.4
  also: [jump leads]
  kind: [cable]
  rare: true
  uses: [start a car with a flat battery, boost an engine, the car will not start,
    I left the headlights on all night, the engine only clicks when I turn the key]
garden fork:
  size: 1.1
  also: [pitchfork]
  kind: [tool]
  spoken: true
  uses: [loosen compacted soil, dig up potatoes, turn the compost heap, move hay or straw]
hoe:
  size: 1.4
  kind: [tool]
  spoken: true
  uses: [weed between rows of vegetables, break up the topsoil, make a furrow for sowing]
hedge trimmer:
  size: 0.9
  also: [hedge cutter]
  kind: [power tool]
  spoken: true
  uses: [the hedge has grown wild, shape the privet, clip a long row of shrubs]
leaf blower:
  size: 0.9
  kind: [power tool]
  spoken: true
  uses: [blow leaves off the driveway, clear clippings from the path,
    shift autumn debris without raking]
string trimmer:
  size: 1.5
  also: [strimmer, weed whacker]
  kind: [power tool]
  spoken: true
  uses: [edge the lawn, cut tall weeds along the fence, trim where the mower cannot reach]
chainsaw:
  size: 0.8
  also: [chain saw]
  kind: [power tool]
  spoken: true
  uses: [cut down a tree, a fallen trunk blocks the road, slice a trunk into logs]
seed packet:
  size: 0.12
  spoken: true
  uses: [grow my own vegetables, sow flowers in spring, start a herb garden]
weedkiller:
  size: 0.25
  also: [weed killer, herbicide]
  spoken: true
  uses: [kill dandelions in the lawn, weeds keep coming up through the paving,
    get rid of poison ivy]
bird feeder:
  size: 0.3
  kind: [dispenser]
  spoken: true
  uses: [attract robins and finches to the garden, put out seed in winter, feed the wild birds]
ice scraper:
  size: 0.2
  kind: [tool]
  spoken: true
  uses: [the windscreen is frozen over, clear frost off the windshield,
    de ice the car in the morning]
mousetrap:
  size: 0.1
  also: [mouse trap, rat trap]
  spoken: true
  uses: [there are mice in the kitchen, catch a rat, I found droppings and gnawed packets]
putty knife:
  size: 0.2
  also: [filling knife]
  kind: [tool]
  spoken: true
  uses: [fill a crack in the plaster, spread spackle over nail holes, scrape off old wallpaper]
puncture repair kit:
  size: 0.1
  spoken: true
  uses: [patch an inner tube, a thorn went through my bike tyre, fix a slow leak in a bicycle wheel]
