# What an object can be named. Each entry is `label: {size, also, kind, flat}`:
#   size  the usual longest side in metres; a name is less likely the further an object is from it
#   also  other words for the same thing, in questions and as a detector's classes
#   kind  wider words that take it in
#   flat  it can lie in the plane of a wall: hung on it, or built into it
# A word may be the label of one entry and an `also` or `kind` of others.

# The building. Entries of the kind `landmark` are kept apart from the objects.
wall: {size: 3.0, kind: [landmark], flat: true}
floor: {size: 3.0, also: [ground], kind: [landmark]}
ceiling: {size: 3.0, kind: [landmark]}
door: {size: 2.0, also: [doorway], flat: true}
window: {size: 1.4, flat: true}
stairs: {size: 2.5, also: [staircase, steps]}
pillar: {size: 2.4, also: [column]}
railing: {size: 2.0, also: [handrail]}
curtain: {size: 2.0, also: [drape], flat: true}
window blind: {size: 1.4, also: [blind], flat: true}
radiator: {size: 1.0, also: [heater], flat: true}
fireplace: {size: 1.3, flat: true}
air conditioner: {size: 0.9, kind: [appliance]}
pipe: {size: 1.2, flat: true}
light switch: {size: 0.09, also: [switch]}
power outlet: {size: 0.1, also: [socket, outlet]}
thermostat: {size: 0.11}
fire extinguisher: {size: 0.5, also: [extinguisher]}
door handle: {size: 0.14, also: [handle, doorknob]}

# Furniture
chair: {size: 0.8, kind: [seat, furniture]}
office chair: {size: 1.0, also: [desk chair, swivel chair], kind: [chair, seat, furniture]}
armchair: {size: 0.95, kind: [chair, seat, furniture]}
stool: {size: 0.6, also: [bar stool], kind: [seat, furniture]}
bench: {size: 1.5, kind: [seat, furniture]}
sofa: {size: 2.0, also: [couch, settee], kind: [seat, furniture]}
ottoman: {size: 0.6, also: [footstool, pouf], kind: [seat, furniture]}
table: {size: 1.5, also: [dining table, kitchen table], kind: [furniture]}
coffee table: {size: 0.95, also: [side table], kind: [table, furniture]}
desk: {size: 1.4, kind: [table, furniture]}
workbench: {size: 1.8, kind: [table, furniture]}
pool table: {size: 2.3, also: [billiard table], kind: [game table]}
foosball table: {size: 1.4, also: [table football], kind: [game table]}
ping pong table: {size: 2.7, also: [table tennis table], kind: [game table]}
counter: {size: 2.0, also: [countertop, worktop, kitchen counter]}
cabinet: {size: 1.1, also: [cupboard], kind: [furniture]}
kitchen cabinet: {size: 1.3, kind: [cabinet, cupboard, furniture], flat: true}
filing cabinet: {size: 0.8, also: [file cabinet], kind: [cabinet, furniture]}
sideboard: {size: 1.4, also: [credenza], kind: [cabinet, furniture]}
dresser: {size: 1.1, also: [chest of drawers, drawer], kind: [furniture]}
wardrobe: {size: 2.0, also: [closet], kind: [furniture], flat: true}
locker: {size: 1.8, kind: [furniture], flat: true}
nightstand: {size: 0.55, also: [bedside table], kind: [furniture]}
tv stand: {size: 1.3, kind: [furniture]}
shelf: {size: 1.2, also: [ledge, shelving], kind: [furniture]}
bookshelf: {size: 1.8, also: [bookcase], kind: [shelf, furniture]}
bed: {size: 2.0, kind: [furniture]}
crib: {size: 1.3, also: [cot], kind: [bed, furniture]}
coat rack: {size: 1.7, also: [coat stand], kind: [furniture]}
piano: {size: 1.5, kind: [instrument]}

# Furnishings
rug: {size: 1.8, also: [carpet]}
doormat: {size: 0.7, also: [mat]}
pillow: {size: 0.5, also: [cushion]}
blanket: {size: 1.4, also: [duvet]}
lamp: {size: 0.5, also: [desk lamp, table lamp], kind: [light]}
floor lamp: {size: 1.6, kind: [lamp, light]}
ceiling light: {size: 0.6, also: [chandelier], kind: [lamp, light]}
candle: {size: 0.14}
plant: {size: 0.9, also: [potted plant, houseplant]}
flower pot: {size: 0.3, also: [plant pot, planter]}
flowers: {size: 0.4, also: [flower, bouquet]}
vase: {size: 0.28}
picture: {size: 0.6, also: [painting, photo, picture frame, artwork], flat: true}
poster: {size: 0.9, kind: [picture], flat: true}
mirror: {size: 0.9, flat: true}
clock: {size: 0.28, flat: true}
sign: {size: 0.3, also: [notice], flat: true}
calendar: {size: 0.4, flat: true}
whiteboard: {size: 1.6, kind: [board], flat: true}
notice board: {size: 1.1, also: [bulletin board, pinboard], kind: [board], flat: true}
figurine: {size: 0.2, also: [statue, sculpture]}

# Kitchen
refrigerator: {size: 1.7, also: [fridge, freezer], kind: [appliance], flat: true}
oven: {size: 0.7, kind: [appliance], flat: true}
stove: {size: 0.75, also: [cooker, hob], kind: [appliance]}
range hood: {size: 0.8, also: [cooker hood], kind: [appliance]}
microwave: {size: 0.5, also: [microwave oven], kind: [appliance], flat: true}
dishwasher: {size: 0.8, kind: [appliance], flat: true}
coffee machine: {size: 0.42, also: [coffee maker, espresso machine], kind: [appliance]}
kettle: {size: 0.24, kind: [appliance]}
toaster: {size: 0.28, kind: [appliance]}
blender: {size: 0.38, kind: [appliance]}
water dispenser: {size: 1.1, also: [water cooler], kind: [appliance]}
vending machine: {size: 1.8}
sink: {size: 0.55, also: [basin, washbasin]}
faucet: {size: 0.28, also: [tap]}
dish rack: {size: 0.45}
mug: {size: 0.12, also: [cup, coffee mug], kind: [container]}
cup: {size: 0.1, also: [mug, teacup], kind: [container]}
drinking glass: {size: 0.13, also: [glass], kind: [container]}
wine glass: {size: 0.2, kind: [glass, container]}
bottle: {size: 0.26, kind: [container]}
thermos: {size: 0.27, also: [flask], kind: [bottle, container]}
can: {size: 0.12, also: [tin, soda can], kind: [container]}
jar: {size: 0.14, kind: [container]}
canister: {size: 0.2, kind: [container]}
jug: {size: 0.24, also: [pitcher], kind: [container]}
teapot: {size: 0.22, kind: [container]}
bowl: {size: 0.18, kind: [dish, container]}
plate: {size: 0.24, also: [saucer], kind: [dish]}
tray: {size: 0.4}
cooking pot: {size: 0.28, also: [pot, saucepan], kind: [container]}
frying pan: {size: 0.42, also: [pan]}
cutting board: {size: 0.35, also: [chopping board]}
knife: {size: 0.24, kind: [cutlery]}
fork: {size: 0.19, kind: [cutlery]}
spoon: {size: 0.18, kind: [cutlery]}
lunch box: {size: 0.23, also: [lunchbox], kind: [food container, container]}
plastic container: {size: 0.27, also: [food container, tupperware], kind: [container]}
paper towel roll: {size: 0.25, also: [paper towel, kitchen roll]}
sponge: {size: 0.11}
cloth: {size: 0.3, also: [rag, dishcloth, napkin]}
spice rack: {size: 0.35}

# Food
banana: {size: 0.19, kind: [fruit, food]}
apple: {size: 0.08, kind: [fruit, food]}
orange: {size: 0.08, kind: [fruit, food]}
lemon: {size: 0.08, kind: [fruit, food]}
tomato: {size: 0.07, kind: [vegetable, food]}
carrot: {size: 0.18, kind: [vegetable, food]}
bread: {size: 0.26, also: [loaf], kind: [food]}
sandwich: {size: 0.15, kind: [food]}
cake: {size: 0.22, kind: [food]}
pizza: {size: 0.3, kind: [food]}
cereal box: {size: 0.3, kind: [box, food]}
snack bag: {size: 0.22, also: [snack, crisps, chips], kind: [food]}
milk carton: {size: 0.22, also: [milk], kind: [food]}

# Bathroom, laundry and cleaning
toilet: {size: 0.75}
bathtub: {size: 1.6, also: [bath]}
shower: {size: 2.0}
towel: {size: 0.65, flat: true}
toilet paper: {size: 0.12}
soap dispenser: {size: 0.18, also: [soap, hand sanitizer]}
toothbrush: {size: 0.18}
hair dryer: {size: 0.25, also: [hair drier], kind: [appliance]}
tissue box: {size: 0.22, also: [tissue]}
spray bottle: {size: 0.27, kind: [bottle]}
first aid kit: {size: 0.28}
washing machine: {size: 0.85, also: [washer, dryer], kind: [appliance]}
laundry basket: {size: 0.6, also: [hamper], kind: [basket, container]}
ironing board: {size: 1.3}
vacuum cleaner: {size: 0.9, also: [vacuum], kind: [appliance]}
broom: {size: 1.3, also: [mop]}
brush: {size: 0.25}
bucket: {size: 0.32, kind: [container]}
trash can: {size: 0.5, also: [bin, wastebasket, garbage can, rubbish bin], kind: [container]}
fan: {size: 0.6, kind: [appliance]}

# Electronics
tv: {size: 1.0, also: [television, tv screen], kind: [screen, display], flat: true}
monitor: {size: 0.55, also: [computer monitor], kind: [screen, display], flat: true}
laptop: {size: 0.34, kind: [computer]}
desktop computer: {size: 0.45, also: [computer tower, pc], kind: [computer]}
tablet: {size: 0.24, also: [ipad]}
keyboard: {size: 0.43, also: [computer keyboard]}
computer mouse: {size: 0.11, also: [mouse]}
mobile phone: {size: 0.15, also: [cell phone, smartphone], kind: [phone]}
telephone: {size: 0.22, kind: [phone]}
remote control: {size: 0.18, also: [remote]}
game controller: {size: 0.16, also: [gamepad, controller, joystick]}
game console: {size: 0.32, also: [console]}
headphones: {size: 0.2, also: [headset]}
speaker: {size: 0.3, also: [loudspeaker]}
microphone: {size: 0.2}
camera: {size: 0.13, also: [webcam]}
projector: {size: 0.32}
printer: {size: 0.5, also: [photocopier, copier]}
router: {size: 0.22, also: [modem]}
server rack: {size: 1.9}
cable: {size: 0.6, also: [cord, wire], flat: true}
power strip: {size: 0.33}
charger: {size: 0.1, also: [power adapter]}

# Office
book: {size: 0.25}
magazine: {size: 0.29, also: [journal]}
brochure: {size: 0.24, also: [leaflet, booklet]}
newspaper: {size: 0.4}
notebook: {size: 0.23, also: [notepad]}
sheet of paper: {size: 0.3, also: [paper, document], flat: true}
folder: {size: 0.32, also: [binder]}
envelope: {size: 0.23, also: [letter]}
pen: {size: 0.14, also: [pencil, marker]}
pen holder: {size: 0.13}
scissors: {size: 0.19}
stapler: {size: 0.15}
tape: {size: 0.1, also: [roll of tape]}
calculator: {size: 0.16}

# Boxes and bags
box: {size: 0.3, kind: [container]}
cardboard box: {size: 0.45, also: [carton, package, parcel], kind: [box, container]}
crate: {size: 0.5, also: [plastic crate], kind: [container]}
storage bin: {size: 0.5, also: [tote], kind: [bin, container]}
basket: {size: 0.38, kind: [container]}
backpack: {size: 0.46, also: [rucksack], kind: [bag]}
handbag: {size: 0.33, also: [purse], kind: [bag]}
plastic bag: {size: 0.4, kind: [bag]}
paper bag: {size: 0.35, also: [shopping bag], kind: [bag]}
suitcase: {size: 0.65, also: [luggage]}

# Workshop, lab and warehouse
toolbox: {size: 0.45, kind: [container]}
hammer: {size: 0.3, kind: [tool]}
screwdriver: {size: 0.2, kind: [tool]}
wrench: {size: 0.22, also: [spanner], kind: [tool]}
pliers: {size: 0.19, kind: [tool]}
drill: {size: 0.25, kind: [tool]}
flashlight: {size: 0.17, also: [torch]}
ladder: {size: 1.8}
cart: {size: 1.0, also: [trolley]}
pallet: {size: 1.2}
barrel: {size: 0.9, kind: [container]}
traffic cone: {size: 0.55, also: [cone]}
microscope: {size: 0.4}
tripod: {size: 1.3}
robot: {size: 0.8, also: [robot arm]}

# People and their things
person: {size: 1.6, also: [human, man, woman]}
cat: {size: 0.5, kind: [animal, pet]}
dog: {size: 0.7, kind: [animal, pet]}
jacket: {size: 0.75, also: [coat], kind: [clothes]}
shirt: {size: 0.65, also: [sweater], kind: [clothes]}
shoe: {size: 0.28, also: [boot, sneaker, slipper]}
sock: {size: 0.24, kind: [clothes]}
glove: {size: 0.22, kind: [clothes]}
hat: {size: 0.26, also: [cap], kind: [clothes]}
helmet: {size: 0.28}
eyeglasses: {size: 0.14, also: [glasses, spectacles, sunglasses]}
umbrella: {size: 0.85}
keys: {size: 0.09, also: [key]}
wallet: {size: 0.11}
ball: {size: 0.2, also: [sports ball], kind: [toy]}
stuffed animal: {size: 0.3, also: [teddy bear, plush toy], kind: [toy]}
toy: {size: 0.2}
guitar: {size: 1.0, kind: [instrument]}
bicycle: {size: 1.7, also: [bike]}
dumbbell: {size: 0.28}
treadmill: {size: 1.7}
wheelchair: {size: 1.0}
