# The building and what is fixed to it. Things of the kind `landmark` are kept apart from the
# objects. The keys are explained in docs/reference/formats.md.

wall:
  size: 3.0
  kind: [landmark]
  flat: true
  uses: [hang a picture on it, lean against it, divide one room from the next]
floor:
  size: 3.0
  also: [ground, flooring]
  kind: [landmark]
  uses: [walk on it, put something down on the ground, lie flat]
ceiling:
  size: 3.0
  kind: [landmark]
  uses: [hang a light from it, cover the room, look up at it]
door:
  size: 2.0
  flat: true
  uses: [leave the room, go outside, let someone in, shut out the noise, get some privacy,
    someone is knocking, lock up for the night, get out of here, answer to a visitor or delivery,
    let the dog out, keep the draught from the hallway out, I do not want to be disturbed,
    head home for the day]
doorway:
  size: 2.0
  also: [entrance, entryway, entry, exit]
  spoken: true
  uses: [walk into the room, find the way out, go through to the next room]
door frame:
  size: 2.0
  also: [doorframe, door jamb]
  part_of: [door]
  uses: [hold a door, mark the way into a room, lean in the doorway]
door handle:
  size: 0.14
  also: [doorknob, door knob]
  kind: [handle]
  uses: [open the door, pull the door shut, let myself in, get into a closed room,
    check whether it is locked, hang a do not disturb tag, release the latch,
    close up quietly behind me]
sliding door:
  size: 2.0
  also: [patio door]
  kind: [door]
  flat: true
  rare: true
  uses: [step out onto the patio, slide open the way to the garden, go out to the balcony,
    open the living room to the deck, let the dog into the back yard]
garage door:
  size: 2.6
  also: [roller door, roller shutter]
  kind: [door]
  flat: true
  rare: true
  uses: [drive the car in, open the loading bay, close the garage, get the car out in the morning,
    shut the bikes and car in overnight]
closet door:
  size: 1.8
  also: [wardrobe door]
  kind: [door]
  part_of: [wardrobe, closet]
  uses: [open the closet, get at my clothes, hide what is in the closet]
gate:
  size: 1.2
  also: [baby gate, safety gate]
  flat: true
  rare: true
  uses: [keep a toddler off the stairs, keep the dog out, close off a passage,
    stop the crawling baby getting into the kitchen, let someone into the yard or driveway]
window:
  size: 1.4
  flat: true
  uses: [let in fresh air, look outside, see what the weather is like, the room is stuffy,
    get some daylight, air out a bad smell, see if it is raining, it is airless and I need a breeze,
    who has pulled up in the driveway, enjoy the view, watch the birds or the sunset,
    let out smoke or paint fumes, check whether it is snowing or dark yet, let a trapped bee out]
windowsill:
  size: 1.4
  also: [window sill, sill, window ledge]
  kind: [ledge]
  part_of: [window]
  uses: [put a plant in the sun, lean and look outside, set something by the window]
window frame:
  size: 1.4
  part_of: [window]
  uses: [hold the glass of a window, seal out a draught, fix a blind to it]
skylight:
  size: 1.0
  also: [roof window]
  kind: [window]
  rare: true
  uses: [let daylight in from above, see the sky, air the attic, gaze at the stars from indoors,
    brighten a gloomy loft]
stairs:
  size: 2.5
  also: [staircase, stairway, stairwell, stair, steps]
  uses: [go upstairs, go down a floor, reach another storey, the lift is out of order,
    get down to the basement or cellar, climb for some exercise, go up to the bedrooms,
    get to ground level in a fire]
elevator:
  size: 2.1
  flat: true
  rare: true
  uses: [go to another floor without climbing, take a heavy load upstairs,
    get upstairs in a wheelchair, go up to a higher floor, I cannot manage the stairs,
    get to the tenth storey quickly, take the pram or stroller down to the lobby,
    my knees cannot take the climb]
ramp:
  size: 2.0
  rare: true
  uses: [roll a wheelchair up, push a cart to a higher level, avoid the steps,
    get a stroller over the kerb, find step free access, wheel a load into the van]
pillar:
  size: 2.4
  also: [column]
  uses: [hold up the ceiling, lean against it, carry the weight of the building]
beam:
  size: 3.0
  also: [rafter, girder]
  part_of: [ceiling]
  uses: [carry the roof, hang a hoist from it, span the room]
railing:
  size: 2.0
  also: [handrail, hand rail, banister, stair rail, guard rail]
  kind: [rail]
  uses: [hold on while climbing the stairs, keep from falling over the edge, steady myself,
    I feel unsteady going down the steps, lean on the balcony edge,
    stop children tumbling off the landing, get a handhold on icy steps, I am nervous of the drop]
grab bar:
  size: 0.7
  also: [handicap bar, grab rail, safety bar]
  kind: [bar, rail]
  flat: true
  rare: true
  uses: [pull myself up from the toilet, keep from slipping in the shower,
    steady myself in the bathroom, help grandma get out of the tub,
    hold on while lowering myself onto the loo]
partition:
  size: 1.6
  also: [divider, room divider, cubicle wall, privacy screen]
  flat: true
  rare: true
  uses: [divide a room, get some privacy at my desk, screen off a corner,
    block distractions in an open plan office, change clothes out of view]
cubicle:
  size: 2.0
  spoken: true
  uses: [work without being watched, have my own place in the office, sit in a partitioned space]
baseboard:
  size: 2.0
  also: [skirting board]
  part_of: [wall]
  uses: [cover the foot of a wall, protect the wall from scuffs, hide the edge of the floor]
ledge:
  size: 1.0
  spoken: true
  uses: [set something down by the wall, line up small things, rest my elbow]
platform:
  size: 2.5
  also: [stage]
  spoken: true
  uses: [stand where all can see me, give a performance, raise something off the floor]
closet:
  size: 2.0
  spoken: true
  uses: [hang up my clothes, put things away out of sight, find something to wear,
    stash the vacuum and coats, hide presents from the kids, get out spare linen]
closet wall:
  size: 2.0
  part_of: [closet, wardrobe]
  uses: [enclose a closet, hold a clothes rail, separate the closet from the room]
pantry:
  size: 2.0
  also: [larder]
  spoken: true
  uses: [store groceries, find something to cook, keep tins and dry food,
    check whether we have flour and pasta, stock up after a bulk shop, rummage for snacks]
pantry wall:
  size: 2.0
  part_of: [pantry]
  uses: [enclose a pantry, hold shelves of food, separate the pantry from the kitchen]
curtain:
  size: 2.0
  also: [drape, drapery]
  flat: true
  uses: [block the sunlight, darken the room, stop people from looking in, the sun is in my eyes,
    cover the window at night, it is too bright to sleep, the neighbours can see me undressing,
    the streetlight keeps me awake, the dawn wakes me too early, keep the draught off the window,
    make it dark for a film, let the morning light in]
curtain rod:
  size: 1.8
  also: [curtain pole, curtain rail]
  kind: [rod]
  flat: true
  rare: true
  uses: [hang curtains, slide the curtains along, hold drapes over a window, put up new drapes,
    the drapes have fallen down]
window blind:
  size: 1.4
  also: [blind, window shade, roller blind, venetian blind, shutter]
  flat: true
  uses: [keep the sun off my screen, dim the daylight, stop people from looking in,
    cut the glare from the window, the sunlight is dazzling me,
    reflections make my monitor hard to read, I am squinting in the low sun,
    shade the room from afternoon heat, darken the office for a presentation,
    give the bathroom privacy from the street]
radiator:
  size: 1.0
  kind: [heater]
  flat: true
  uses: [warm up the room, I am cold, dry wet socks, turn the heating down, the room is chilly,
    thaw my numb hands after being outside, dry damp gloves and hats,
    the house is freezing this winter, check whether the central heating is on,
    lean against something warm]
heater:
  size: 0.6
  also: [space heater, electric heater]
  kind: [appliance]
  rare: true
  uses: [warm up, I am freezing, heat a cold room, warm my feet, take the chill off the air,
    the boiler has broken down and it is bitter, my office is like an icebox,
    work in the garage in winter]
fireplace:
  size: 1.3
  also: [hearth, fire place]
  flat: true
  uses: [light a fire, warm up on a winter evening, burn logs, make the room cosy,
    toast marshmallows indoors, gather round crackling flames, thaw out after a snowy walk,
    hang stockings for santa, curl up by the hearth]
mantelpiece:
  size: 1.4
  also: [mantel, mantle]
  part_of: [fireplace]
  uses: [display photos over the fire, stand a clock on it, hang stockings]
air conditioner:
  size: 0.9
  also: [ac, ac unit, air conditioning, air conditioning unit, aircon]
  kind: [appliance]
  uses: [cool down the room, it is too hot in here, get through a heat wave, lower the temperature,
    I am overheating, the heat is unbearable, it is sweltering and humid indoors,
    the bedroom is like a sauna, it is ninety degrees outside, I am roasting this summer,
    an icy draught is blasting on me, stop the servers overheating]
vent:
  size: 0.4
  also: [air vent, grille]
  flat: true
  rare: true
  uses: [let air flow in, draw out stale air, blow warm air into the room,
    clear steam after a shower, the windowless room needs airflow]
water heater:
  size: 1.3
  also: [boiler, hot water tank]
  kind: [appliance]
  rare: true
  uses: [heat the tap water, there is no hot water, run the central heating,
    the shower is running cold, the radiators are not warming up, the boiler pressure has dropped]
pipe:
  size: 1.2
  also: [piping]
  flat: true
  uses: [carry water, find where the leak is, drain waste water,
    something is dripping under the sink, the plumbing froze and burst,
    trace a banging noise in the wall, show the plumber the supply line,
    there is a damp patch on the ceiling]
duct:
  size: 2.0
  also: [air duct, ductwork]
  rare: true
  uses: [carry air through the building, vent fumes outside, bring heating to a room]
valve:
  size: 0.12
  also: [stopcock]
  rare: true
  uses: [shut off the water, stop a burst pipe, control the flow, water is gushing everywhere,
    I smell gas and must cut the supply, find the stopcock before plumbing work]
drain:
  size: 0.12
  also: [plughole]
  rare: true
  uses: [let water run away, empty the tub, keep the floor from flooding,
    hair is clogging the plughole, tip away the dirty mop water]
light switch:
  size: 0.09
  also: [dimmer]
  kind: [switch]
  uses: [turn on the lights, turn off the lights, it is dark in here, dim the lighting,
    I walked into a pitch black room, lights out at bedtime, someone left the lights on,
    the overhead glare is too bright, save electricity when I leave the room]
power outlet:
  size: 0.1
  also: [socket, outlet, wall socket, electrical outlet, plug socket]
  uses: [plug something in, charge my phone, get electricity, my battery is dying,
    my laptop is about to run out, I have a charger but need mains, run the vacuum or hair dryer,
    unplug an appliance, connect an extension lead, my phone is on one percent]
fuse box:
  size: 0.5
  also: [electrical panel, electric panel, breaker box, circuit breaker]
  kind: [panel]
  flat: true
  rare: true
  uses: [the power has gone out, reset a tripped breaker, cut the electricity,
    the lights and sockets have stopped working, the kettle tripped the electrics,
    isolate a circuit before rewiring, half the house has a blackout]
thermostat:
  size: 0.11
  uses: [change the room temperature, turn up the heating, it is too cold in here,
    it is too warm in here, the heating bill is too high, set it to twenty degrees,
    schedule the heat for the morning, check how warm it is indoors,
    put the house on eco while we are away, switch the furnace on]
smoke detector:
  size: 0.13
  also: [smoke alarm]
  kind: [alarm]
  rare: true
  uses: [warn of a fire, detect smoke, stop the beeping after burning toast,
    something on the ceiling keeps chirping, wake us if a blaze starts at night]
fire alarm:
  size: 0.14
  also: [fire bell]
  kind: [alarm]
  rare: true
  uses: [raise the alarm in a fire, get everyone out of the building, warn people of an emergency,
    run an evacuation drill, alert the fire brigade]
fire extinguisher:
  size: 0.5
  also: [extinguisher]
  uses: [put out a fire, something is burning, the pan has caught fire,
    fight flames in an emergency, I smell smoke, the curtains are ablaze,
    the toaster burst into flames, a socket is sparking and smouldering,
    a candle tipped over and set things alight, tackle a small blaze before it spreads]
fire hose:
  size: 0.6
  also: [hose reel]
  kind: [hose]
  rare: true
  uses: [fight a large fire, spray water on flames, reach a fire down the corridor,
    the blaze is too big for an extinguisher, give firefighters a water line]
fire blanket:
  size: 0.3
  rare: true
  uses: [smother a pan fire, put out burning clothes, cover flames, the chip pan oil is alight,
    someone's sleeve has caught light]
sprinkler:
  size: 0.08
  also: [fire sprinkler]
  rare: true
  uses: [douse a fire from the ceiling, spray water automatically, protect the building from fire,
    stop a blaze spreading when nobody is in, check the fire suppression system]
exit sign:
  size: 0.35
  kind: [sign]
  flat: true
  rare: true
  uses: [find the way out, escape in an emergency, see where the fire exit is,
    evacuate the building, the alarm is ringing so which way out,
    follow the escape route through smoke]
security camera:
  size: 0.18
  also: [cctv, surveillance camera]
  kind: [camera]
  rare: true
  uses: [watch for intruders, see who came in, record what happens at night,
    find out who stole my parcel, check the footage after a break in,
    keep an eye on the house while away]
doorbell:
  size: 0.1
  also: [buzzer, intercom]
  rare: true
  uses: [ring to be let in, announce a visitor, speak to someone at the door,
    nobody hears me knocking, know when the courier arrives]
keypad:
  size: 0.14
  also: [card reader, badge reader]
  rare: true
  uses: [enter the door code, badge into the building, unlock a secure door,
    punch in my pin to get in, disarm the burglar alarm]
lock:
  size: 0.08
  also: [padlock, deadbolt]
  rare: true
  uses: [secure a door, keep thieves out, lock up my locker, stop something from being stolen,
    bolt myself in for privacy, chain up my bike, I am worried about burglars tonight]
mailbox:
  size: 0.4
  also: [letterbox, mail box, postbox, pigeonhole]
  rare: true
  uses: [collect the post, send a letter, check for mail, see if the postman has been,
    I am expecting a bill or a postcard, drop off a stamped birthday card]
drinking fountain:
  size: 0.6
  also: [water fountain]
  rare: true
  uses: [get a drink of water, refill my bottle, I am thirsty, get a quick sip without a cup,
    I am parched after gym class]
hook:
  size: 0.08
  also: [coat hook, peg]
  rare: true
  uses: [hang up my coat, hang a towel, hang my bag by the door, put my wet jacket somewhere,
    hang my keys where I can find them, keep the dog lead by the door, hang my bathrobe or apron]
handle:
  size: 0.13
  also: [knob]
  part_of: [door, cabinet, drawer]
  uses: [pull something open, get a grip, turn it to open]
hinge:
  size: 0.08
  part_of: [door, cabinet]
  uses: [let a door swing, the door squeaks, attach a lid]
button:
  size: 0.04
  part_of: [elevator, machine]
  uses: [press to start, call the elevator, switch a machine on]
