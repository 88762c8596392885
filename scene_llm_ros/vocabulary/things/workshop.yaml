# Tools, materials and the garden. The keys are explained in docs/vocabulary.md.

toolbox:
  size: 0.45
  also: [tool box, tool kit, toolkit]
  kind: [container]
  uses: [fix something, find a tool, carry my tools, do a repair]
tool chest:
  size: 1.0
  also: [tool cabinet]
  kind: [cabinet]
  rare: true
  uses: [store tools in drawers, find the right spanner, lock up my tools]
workbench:
  size: 1.8
  also: [work bench]
  kind: [table]
  uses: [build something, repair things on a sturdy surface, do woodwork]
pegboard:
  size: 1.2
  also: [tool board]
  kind: [board]
  flat: true
  rare: true
  uses: [hang up tools, see all my tools at once, keep the bench clear]
sawhorse:
  size: 0.9
  also: [trestle]
  rare: true
  uses: [support a plank, saw timber at a good height, make a temporary bench]
hammer:
  size: 0.3
  kind: [tool]
  uses: [drive in a nail, hang a picture, pull out a nail, knock something into place,
    bang something in, put up a frame]
mallet:
  size: 0.32
  kind: [hammer]
  rare: true
  uses: [tap a joint together, drive tent pegs, strike a chisel]
screwdriver:
  size: 0.2
  kind: [tool]
  uses: [tighten a screw, assemble furniture, open a battery cover, a screw is loose,
    a handle or a leg is loose and wobbly, take off a panel]
wrench:
  size: 0.22
  also: [spanner]
  kind: [tool]
  uses: [tighten a bolt, loosen a nut, fix a leaking pipe, a bolt is stuck, the tap is dripping]
socket wrench:
  size: 0.25
  also: [ratchet]
  kind: [wrench]
  rare: true
  uses: [undo bolts quickly, work on an engine, reach a recessed nut]
hex key:
  size: 0.1
  also: [allen key, allen wrench]
  kind: [tool]
  rare: true
  uses: [assemble flat pack furniture, adjust a bike seat, turn a hex bolt]
pliers:
  size: 0.19
  kind: [tool]
  uses: [grip something small, bend a wire, pull out a staple, pull out something stuck]
wire cutters:
  size: 0.16
  also: [wire stripper, side cutters]
  kind: [tool]
  rare: true
  uses: [cut a wire, strip insulation, snip a cable tie]
drill:
  size: 0.25
  also: [power drill, cordless drill]
  kind: [power tool]
  uses: [make a hole in the wall, put up a shelf, drive screws quickly, bore a hole,
    mount something on the wall]
handsaw:
  size: 0.55
  also: [saw, hacksaw]
  kind: [tool]
  rare: true
  uses: [cut a plank, saw through a pipe, shorten a piece of wood, cut off a branch,
    a board is too long]
circular saw:
  size: 0.35
  also: [jigsaw, mitre saw, miter saw]
  kind: [power tool]
  rare: true
  uses: [cut boards quickly, cut plywood, make a straight cut in timber]
table saw:
  size: 0.9
  also: [band saw]
  kind: [power tool]
  rare: true
  uses: [rip long boards, cut timber to width, make repeated cuts]
sander:
  size: 0.25
  kind: [power tool]
  rare: true
  uses: [smooth wood, strip old paint, prepare a surface]
angle grinder:
  size: 0.32
  also: [grinder]
  kind: [power tool]
  rare: true
  uses: [cut metal, grind a weld, remove rust]
drill press:
  size: 1.0
  also: [pillar drill]
  kind: [power tool]
  rare: true
  uses: [drill precise holes, bore through metal, drill straight down]
lathe:
  size: 1.4
  kind: [machine]
  rare: true
  uses: [turn a metal shaft, shape a wooden bowl, make round parts]
milling machine:
  size: 1.6
  also: [cnc machine]
  kind: [machine]
  rare: true
  uses: [machine a metal part, cut a slot, mill to a drawing]
welder:
  size: 0.5
  also: [welding machine]
  kind: [machine]
  rare: true
  uses: [join steel, repair a metal frame, weld a seam]
air compressor:
  size: 0.7
  also: [compressor]
  kind: [machine]
  rare: true
  uses: [inflate tyres, run air tools, blow off dust]
generator:
  size: 0.65
  kind: [machine]
  rare: true
  uses: [make electricity in a power cut, power tools off the grid, keep the lights on]
pressure washer:
  size: 0.8
  also: [power washer]
  kind: [machine]
  rare: true
  uses: [blast dirt off the patio, wash the car, clean a driveway]
heat gun:
  size: 0.25
  kind: [power tool]
  rare: true
  uses: [shrink tubing, soften paint, thaw a pipe]
glue gun:
  size: 0.18
  kind: [tool]
  rare: true
  uses: [glue crafts quickly, stick parts with hot glue, make a model]
staple gun:
  size: 0.19
  also: [nail gun]
  kind: [tool]
  rare: true
  uses: [fix fabric to wood, upholster a chair, fasten trim]
chisel:
  size: 0.24
  kind: [tool]
  rare: true
  uses: [carve wood, cut a mortise, chip away material]
crowbar:
  size: 0.6
  also: [pry bar]
  kind: [tool]
  rare: true
  uses: [prise open a crate, pull up floorboards, lever something heavy]
hatchet:
  size: 0.5
  also: [axe]
  kind: [tool]
  rare: true
  uses: [chop firewood, split logs, fell a small tree]
utility knife:
  size: 0.16
  also: [box cutter, craft knife, penknife, pocket knife]
  kind: [tool]
  rare: true
  uses: [open a box, cut cardboard, slice through packing tape, unpack a delivery,
    cut open a package]
clamp:
  size: 0.22
  kind: [tool]
  rare: true
  uses: [hold pieces while glue dries, keep a workpiece still, press two boards together]
vise:
  size: 0.3
  also: [vice]
  kind: [tool]
  rare: true
  uses: [grip a part while I file it, hold work on the bench, bend metal]
tape measure:
  size: 0.08
  also: [measuring tape]
  kind: [tool]
  rare: true
  uses: [measure a room, see if the sofa will fit, check how long something is,
    find the width and height of something, measure a distance]
spirit level:
  size: 0.6
  also: [bubble level]
  kind: [tool]
  rare: true
  uses: [check that a shelf is level, hang a picture straight, see if a post is upright,
    something looks crooked or tilted]
calipers:
  size: 0.22
  also: [vernier caliper, micrometer]
  kind: [tool]
  rare: true
  uses: [measure a part precisely, check a diameter, measure a thickness]
sandpaper:
  size: 0.25
  rare: true
  uses: [smooth a rough edge, sand before painting, remove splinters, the wood feels rough]
screw:
  size: 0.04
  also: [bolt]
  kind: [fastener]
  rare: true
  uses: [fasten two parts, fix a bracket to the wall, replace a missing fastener]
nail:
  size: 0.05
  kind: [fastener]
  rare: true
  uses: [hang a picture, join two boards, fix something to wood]
cable tie:
  size: 0.2
  also: [zip tie]
  kind: [fastener]
  rare: true
  uses: [bundle cables, tidy loose wires, fasten something quickly, the cords are tangled]
duct tape:
  size: 0.12
  also: [gaffer tape]
  kind: [tape]
  rare: true
  uses: [patch something for now, seal a leak, hold a broken thing together,
    make a quick repair to a crack or a tear]
masking tape:
  size: 0.11
  also: [painter's tape]
  kind: [tape]
  rare: true
  uses: [mask an edge before painting, label something, mark out the floor]
rope:
  size: 0.5
  rare: true
  uses: [tie down a load, pull something heavy, hoist something up]
twine:
  size: 0.1
  also: [string]
  rare: true
  uses: [tie up a parcel, tie a plant to a stake, hang something light]
chain:
  size: 0.6
  rare: true
  uses: [secure a gate, lift a heavy load, lock things together]
paint can:
  size: 0.2
  also: [paint, paint tin]
  kind: [can]
  rare: true
  uses: [paint the wall, touch up a scratch, change a room's colour]
paintbrush:
  size: 0.22
  also: [paint brush]
  kind: [brush]
  rare: true
  uses: [paint the trim, paint a picture, apply varnish]
paint roller:
  size: 0.3
  kind: [tool]
  rare: true
  uses: [paint a wall quickly, coat the ceiling, redecorate a room, give the walls a new colour]
spray paint:
  size: 0.2
  kind: [can]
  rare: true
  uses: [paint metal, mark the ground, give an even coat]
lubricant:
  size: 0.2
  also: [oil can, grease]
  rare: true
  uses: [stop a hinge squeaking, free a rusty bolt, oil a chain, something creaks or is stiff]
caulking gun:
  size: 0.33
  also: [sealant]
  kind: [tool]
  rare: true
  uses: [seal around the bath, fill a gap, stop a draught]
plank:
  size: 1.8
  also: [lumber, timber, plywood]
  rare: true
  uses: [build a shelf, bridge a gap, make something from wood]
brick:
  size: 0.22
  also: [cinder block]
  rare: true
  uses: [build a wall, weigh something down, prop something up]
tarp:
  size: 1.8
  also: [tarpaulin, drop cloth, dust sheet]
  rare: true
  uses: [cover things against rain, protect the floor from paint, keep dust off furniture]
flashlight:
  size: 0.17
  also: [torch, headlamp]
  kind: [light]
  uses: [see in the dark, the power has gone out, look under the bed, find my way at night,
    light up a dark corner or cellar, search for something in the dark]
work light:
  size: 0.35
  also: [floodlight]
  kind: [light]
  rare: true
  uses: [light up a job, see in the garage, work after dark]
ladder:
  size: 1.8
  also: [stepladder, step ladder]
  uses: [reach something high, change a ceiling bulb, climb up to the top shelf, paint the ceiling,
    get onto the roof, it is too high to reach, get something down from up high]
shovel:
  size: 1.2
  also: [spade]
  kind: [tool]
  rare: true
  uses: [dig a hole, clear snow, move sand, plant a tree or a shrub, dig up the garden]
rake:
  size: 1.5
  kind: [tool]
  rare: true
  uses: [gather leaves, level soil, tidy the lawn, clear fallen leaves from the garden]
trowel:
  size: 0.3
  kind: [tool]
  rare: true
  uses: [plant seedlings, dig out weeds, spread mortar]
pruning shears:
  size: 0.21
  also: [secateurs, shears]
  kind: [tool]
  rare: true
  uses: [prune roses, trim a hedge, cut stems]
hose:
  size: 0.6
  also: [garden hose, hosepipe]
  rare: true
  uses: [water the garden, wash the car, fill a paddling pool, the lawn and plants are dry]
lawn mower:
  size: 1.2
  also: [lawnmower, mower]
  kind: [machine]
  rare: true
  uses: [cut the grass, the lawn is overgrown, tidy the garden, the grass is too long]
wheelbarrow:
  size: 1.4
  rare: true
  uses: [haul soil, move bricks, carry garden waste]
potting soil:
  size: 0.55
  also: [compost, fertilizer]
  rare: true
  uses: [repot a plant, feed the garden, fill a planter]
firewood:
  size: 0.5
  also: [logs]
  rare: true
  uses: [feed the fire, heat the stove, build a campfire]
fuel can:
  size: 0.4
  also: [jerry can, gas can, petrol can]
  kind: [container]
  rare: true
  uses: [carry petrol, refuel the mower, fill the generator]
car:
  size: 4.3
  also: [automobile]
  kind: [vehicle]
  rare: true
  uses: [drive to work, go on a long journey, give someone a lift]
tire:
  size: 0.65
  also: [tyre]
  rare: true
  uses: [replace a flat, fit winter wheels, keep a spare for the car]
car jack:
  size: 0.45
  kind: [tool]
  rare: true
  uses: [lift the car, change a flat tyre, get under a vehicle]
jumper cables:
  size: 0.4
  also: [jump leads]
  kind: [cable]
  rare: true
  uses: [start a car with a flat battery, boost an engine, the car will not start]
