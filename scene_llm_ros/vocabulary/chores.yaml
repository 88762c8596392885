# Plans, model-written. In a step, {a|b} is an object that the first of those nouns with any names.
# The same gap is the same object throughout. A step with a gap that nothing fills is left out.

# What is done with the things that a request names: {it}, and then {there}.
handling:
  move:
    verbs: [move, moving, put, bring, carry, take, transfer, shift, return]
    steps: ["go to {it}", "pick up {it}", "carry it to {there}", "put it down"]
  clean:
    verbs: [clean, cleaning, wipe, wiping, dust, dusting, wash, washing, polish, scrub]
    steps: ["fetch {cloth|sponge|duster|towel|paper towel roll|tissue box}", "go to {it}", "wipe {it} from top to bottom", "let it dry"]
  clear:
    verbs: [clear, clearing, tidy, tidying, empty, emptying, declutter, organise, organize, organising, organizing,
      reorganise, reorganize, reorganising, reorganizing, sort, sorting]
    steps: ["go to {it}", "take the loose things away one by one", "put the rubbish in {trash can|trash bag}", "put the rest in {cabinet|shelf|box}"]
  fetch:
    verbs: [fetch, fetching, grab, bring, pick, collect, retrieve]
    steps: ["go to {it}", "pick up {it}", "bring it back"]
  reach:
    verbs: [reach, find, get to, go to, walk to, approach, access]
    steps: ["look for {it}", "walk up to it"]
  throw away:
    verbs: [throw, discard, dispose, bin, recycle]
    steps: ["pick up {it}", "drop it into {trash can|recycling bin|trash bag}"]
  switch:
    verbs: [switch, turn on, turn off, power]
    steps: ["go to {it}", "check that it has power", "press its switch"]
  open:
    verbs: [open, opening, close, closing, shut]
    steps: ["go to {it}", "take hold of it and move it gently"]

goals:
  set the table:
    also: [lay the table, get the table ready for dinner, set up the table for a meal]
    steps: ["clear {dining table|table}", "lay out {plate|bowl}", "add {cutlery}", "put out {drinking glass|cup}", "pull up {dining chair|chair}"]
  clear the table:
    also: [clean up after dinner, tidy the table, clean up after a meal, clear up after breakfast or lunch]
    steps: ["go to {dining table|table}", "collect {plate|bowl|cup}", "take the dishes to {sink|dishwasher|counter}", "put away {book|magazine|bottle|box}", "wipe the top with {cloth|sponge|towel|paper towel roll}"]
  wash the dishes:
    also: [do the washing up, wash the dirty cups, clean the plates]
    steps: ["collect {plate|bowl|cup}", "fill {sink} with warm water", "scrub with {sponge|brush|cloth}", "leave them to dry on {dish rack|counter|table}"]
  make coffee:
    also: [brew a cup of coffee, get my morning coffee]
    steps: ["fetch {mug|cup}", "fill {coffee machine|kettle|coffee pot} with water", "switch on {coffee machine|kettle|coffee pot}", "pour the coffee into {mug|cup}"]
  make tea:
    also: [brew a cup of tea, make a hot drink, make hot chocolate]
    steps: ["fetch {mug|cup}", "get water from {faucet|sink|water dispenser}", "heat it with {kettle|microwave|stove}", "pour it into {mug|cup} and let it steep"]
  get a drink of water:
    also: [pour a glass of water, get something to drink, serve drinks]
    steps: ["fetch {drinking glass|cup|bottle}", "fill it from {faucet|sink|water dispenser|jug|bottle}", "set it down on {table|counter}"]
  heat up food:
    also: [warm up my lunch, reheat leftovers, heat a meal]
    steps: ["take the food from {refrigerator|lunch box|food container}", "put it in {bowl|plate}", "heat it in {microwave|oven|stove}", "eat it at {dining table|table}"]
  cook dinner:
    also: [prepare a meal, cook pasta, make soup, cook something]
    steps: ["take the ingredients from {refrigerator|cabinet}", "chop them on {cutting board|counter}", "put them in {pot|pan}", "cook on {stove|oven|microwave}", "serve at {dining table|table}"]
  make breakfast:
    also: [have a bowl of cereal, make toast, get breakfast ready]
    steps: ["fetch {bowl|plate}", "get the food from {cereal box|bread|refrigerator|cabinet}", "fill {mug|cup} with a drink", "sit down at {dining table|table}"]
  make a sandwich:
    also: [prepare a snack, fix something quick to eat, get a snack, set out a snack]
    steps: ["get the food from {refrigerator|cabinet|food}", "fetch {knife}", "prepare it on {cutting board|counter|table}", "serve it on {plate|bowl}"]
  pack a lunch:
    also: [pack my lunch box, prepare a picnic]
    steps: ["fetch {lunch box|food container}", "fill it with food from {refrigerator|cabinet}", "add {bottle|thermos}", "put it all in {bag}"]
  bake a cake:
    also: [bake cookies, bake bread]
    steps: ["preheat {oven}", "mix the ingredients in {bowl}", "pour the mixture into {cake tin|baking tray|baking dish}", "bake it in {oven}"]
  put away the groceries:
    also: [unpack the shopping, store the food]
    steps: ["put the bags on {counter|table}", "put the cold things in {refrigerator}", "put the rest in {cabinet|shelf}"]
  have a meal:
    also: [sit down to eat, eat lunch, have dinner]
    steps: ["fetch {plate|bowl|lunch box}", "take it to {dining table|table}", "sit down on {chair|seat}", "keep {cup|bottle} at hand"]
  clean the kitchen:
    also: [tidy up the kitchen, wipe down the worktops]
    steps: ["put away {dish|bottle|box}", "wipe {counter|table}", "rinse {sink}", "empty {trash can}", "push in {chair}"]
  clean up a spill:
    also: [mop up spilled water, wipe up a mess, i knocked over a drink, i spilled my coffee]
    steps: ["fetch {paper towel roll|cloth|towel|mop|tissue box}", "soak up the liquid", "rinse your hands at {sink}", "throw the waste into {trash can}"]
  tidy the room:
    also: [tidy up, clean up the living room, straighten up the place, declutter, put things away, clean the room,
      declutter and store things, sort out this mess]
    steps: ["pick up {toy|book|bag|clothes|cup}", "put loose things on {shelf|cabinet|table}", "straighten {pillow|blanket|chair}", "throw rubbish into {trash can}", "clear {coffee table|table|desk}"]
  clean the floor:
    also: [vacuum the carpet, sweep the floor, mop the floor]
    steps: ["move {chair|stool} out of the way", "fetch {vacuum cleaner|broom|mop}", "go over {rug|floor}", "empty the dirt into {trash can}"]
  take out the rubbish:
    also: [empty the bin, take out the trash, do the recycling]
    steps: ["go to {trash can|recycling bin}", "tie up the bag", "carry it out through {door}"]
  do the laundry:
    also: [wash my clothes, dry the washing]
    steps: ["collect {clothes|towel|blanket}", "carry the load in {laundry basket|basket}", "run {washing machine}", "dry it with {clothes dryer|drying rack|radiator}"]
  iron a shirt:
    also: [press my clothes]
    steps: ["set up {ironing board|table}", "plug in {iron}", "press {shirt|clothes}", "hang it in {wardrobe|closet}"]
  make the bed:
    also: [change the sheets]
    steps: ["go to {bed}", "smooth out {duvet|blanket|bed sheet}", "plump up {pillow}"]
  go to sleep:
    also: [get ready for bed, take a nap, have a rest, lie down for a while]
    steps: ["close {curtain|window blind|door}", "switch off {lamp|light}", "fetch {pillow}", "lie down on {bed|sofa|armchair}", "cover yourself with {duvet|blanket}"]
  set up a bed for a guest:
    also: [have a friend stay overnight, prepare a place to sleep]
    steps: ["clear {bed|sofa|mattress}", "lay out {pillow}", "add {duvet|blanket|sleeping bag}", "leave {lamp} on nearby"]
  watch a film:
    also: [watch tv, set up a movie night, watch television, watch the match]
    steps: ["switch on {tv|projector|monitor|laptop}", "fetch {remote control}", "dim {lamp|light}", "sit down on {sofa|armchair|chair}", "get comfortable with {pillow|blanket}"]
  play video games:
    also: [start a gaming session, play on the console]
    steps: ["switch on {tv|monitor|laptop}", "start {game console|computer}", "pick up {game controller|keyboard}", "sit down on {sofa|chair}"]
  play a board game:
    also: [host a game night, play cards, do a puzzle]
    steps: ["clear {table}", "set out {board game|playing cards|chess set|jigsaw puzzle}", "pull up {chair|seat}"]
  play with the children:
    also: [entertain a toddler, set up a play area]
    steps: ["make room on {rug|floor}", "fetch {toy|ball}", "sit nearby on {sofa|chair}", "put everything back in {box|basket|shelf}"]
  listen to music:
    also: [put on some music, play a record]
    steps: ["choose the music on {mobile phone|computer|record player|radio|tv}", "switch on {speaker|headphones|stereo}", "sit back on {sofa|armchair|chair}"]
  practise an instrument:
    also: [play the guitar, practise the piano]
    steps: ["go to {instrument}", "set out {sheet music|music stand}", "sit on {stool|chair|seat}"]
  read a book:
    also: [set up a reading corner, settle down to read, read a magazine, sit somewhere comfy and read]
    steps: ["fetch {book|magazine|e reader}", "switch on {lamp|light}", "sit down on {armchair|sofa|chair}", "prop yourself up with {pillow}"]
  relax:
    also: [unwind after work, get comfortable, make the room cosy, have a quiet evening, take a relaxing break]
    steps: ["dim {lamp|light}", "fetch {pillow|blanket}", "fill {mug|cup} with a warm drink", "settle on {sofa|armchair|bed|chair}"]
  set up a workspace:
    also: [get some work done, work from home, start working on the computer, study for an exam, do my homework,
      set up a spot to work, make a place to study, turn it into a homework spot, work on my laptop]
    steps: ["clear {desk|table}", "pull up {office chair|chair}", "switch on {laptop|computer|monitor}", "turn on {desk lamp|lamp}", "keep {notebook|book|sheet of paper} at hand"]
  join a video call:
    also: [get ready for an online meeting]
    steps: ["put {laptop|tablet|mobile phone} on {desk|table}", "turn on {lamp|light}", "put on {headphones}", "sit on {chair|seat}"]
  prepare for a meeting:
    also: [set up the room for a presentation, hold a team meeting]
    steps: ["clear {conference table|table}", "arrange {chair}", "switch on {projector|tv|monitor}", "wipe {whiteboard}", "put out {cup|bottle}"]
  write a letter:
    also: [take notes, write a shopping list, draw a picture]
    steps: ["fetch {sheet of paper|notebook}", "fetch {pen|pencil|marker}", "sit on {chair|seat}", "write at {desk|table}"]
  print a document:
    also: [make a copy]
    steps: ["open it on {computer}", "load paper into {printer|copier}", "collect the pages from {printer|copier}"]
  charge my phone:
    also: [charge the laptop, recharge a battery]
    steps: ["fetch {charger|cable|power bank}", "plug it into {power outlet|power strip}", "connect {mobile phone|laptop|tablet}"]
  welcome guests:
    also: [get ready for visitors, host a party, have friends over, prepare for company,
      spend an evening with friends, celebrate a birthday with cake and drinks]
    steps: ["clear {coffee table|table}", "straighten {pillow|chair}", "put out {drinking glass|cup|bowl}", "switch on {lamp|light}", "offer them {sofa|armchair|chair}"]
  look after a guest:
    also: [offer a visitor a seat and a drink, make someone feel welcome, serve a visitor some tea]
    steps: ["offer them {sofa|armchair|chair}", "fetch {cup|drinking glass}", "fill it from {coffee machine|kettle|faucet|sink|bottle}", "set it down on {coffee table|table}"]
  take a coffee break:
    also: [have a tea break, take a short break from work]
    steps: ["fetch {mug|cup}", "fill it at {coffee machine|kettle|sink}", "take it to {table}", "sit down on {chair|sofa|seat}"]
  wipe the surfaces:
    also: [dust the furniture, wipe everything down]
    steps: ["fetch {cloth|sponge|duster|towel|paper towel roll}", "dampen it at {sink}", "wipe {table|desk}", "wipe {counter|shelf|cabinet}"]
  make room:
    also: [clear some space, rearrange the furniture, clear a path through the room]
    steps: ["put away {box|bag|toy|basket}", "push {chair|stool} aside", "move {coffee table|table} to the wall"]
  decorate the room:
    also: [make the place look nicer, brighten up the decor]
    steps: ["straighten {picture|mirror}", "arrange {flowers|plant|vase}", "set out {candle|pillow|figurine}", "switch on {lamp|light}"]
  water the plants:
    also: [look after the houseplant, give the flowers water]
    steps: ["fetch {watering can|jug|bottle|cup}", "fill it at {faucet|sink}", "water {plant|flowers|flower pot}"]
  air the room:
    also: [let in fresh air, cool the room down]
    steps: ["draw back {curtain|window blind}", "open {window|door}", "switch on {fan|air conditioner}"]
  warm up:
    also: [heat the room, get warm]
    steps: ["close {window|door}", "turn up {thermostat|radiator|heater|fireplace}", "wrap yourself in {blanket|jacket|sweater}", "have a hot drink from {mug|cup}"]
  make the room brighter:
    also: [get more light, light up the room]
    steps: ["open {curtain|window blind}", "press {light switch}", "switch on {lamp|light}"]
  make the room darker:
    also: [block the sun, get some privacy]
    steps: ["close {curtain|window blind}", "switch off {lamp|light}", "shut {door}"]
  leave the house:
    also: [get ready to go out, go for a walk, lock up, close up for the night]
    steps: ["put on {shoe}", "put on {jacket}", "take {keys|bag|wallet}", "switch off {lamp|light|tv}", "leave through {door}"]
  pack for a trip:
    also: [pack my bag, pack a suitcase]
    steps: ["open {suitcase|bag}", "fold {clothes|towel} into it", "add {charger|book|laptop}", "leave it by {door}"]
  pack a parcel:
    also: [ship a package, wrap a present, pack things for moving]
    steps: ["fetch {box}", "set it on {packing table|table}", "pad it with {bubble wrap|sheet of paper|towel}", "seal it with {tape}"]
  exercise:
    also: [do a workout, do yoga, stretch]
    steps: ["move {coffee table|chair} aside", "use {yoga mat|rug|floor}", "fetch {dumbbell|exercise equipment|ball}", "keep {bottle|cup} at hand"]
  take a shower:
    also: [have a bath, wash my hair]
    steps: ["fetch {towel}", "run the water in {shower|bathtub}", "wash with {shampoo|soap}", "step out on {bath mat|mat}"]
  wash my hands:
    also: [wash my face, freshen up]
    steps: ["go to {sink}", "lather with {soap}", "dry off with {towel|paper towel roll}"]
  brush my teeth:
    steps: ["fetch {toothbrush}", "add {toothpaste}", "brush and rinse at {sink}"]
  clean the bathroom:
    steps: ["scrub {toilet}", "rinse {bathtub|shower}", "wipe {sink}", "polish {mirror}", "change {towel}"]
  treat a cut:
    also: [give first aid]
    steps: ["rinse it at {sink}", "fetch {first aid kit|bandage}", "sit down on {chair|seat}"]
  feed the pet:
    also: [feed the cat, feed the dog]
    steps: ["fetch {pet food}", "fill {pet bowl|bowl}", "get fresh water from {sink|bottle}"]
  reach something high:
    also: [change a light bulb, get something from the top shelf]
    steps: ["fetch {ladder|step stool|stool|chair}", "check that it stands firm", "climb up with care"]
  hang a picture:
    also: [put up a shelf]
    steps: ["fetch {picture|poster|mirror}", "mark a spot on {wall}", "fix a hook with {hammer|drill}", "hang it up and straighten it"]
  repair something:
    also: [tighten a loose screw, assemble furniture]
    steps: ["fetch {toolbox|screwdriver|tool}", "lay the parts on {workbench|table|floor}", "switch on {work light|lamp}"]
  put out a fire:
    also: [deal with a fire]
    steps: ["raise the alarm with {fire alarm|phone}", "fetch {fire extinguisher|fire blanket}", "keep {door} behind you as a way out"]
  organise the books:
    also: [sort the bookshelf, tidy the papers, tidy my desk]
    steps: ["collect {book|magazine|sheet of paper}", "sort the pile on {desk|table}", "put it on {bookshelf|shelf|cabinet}"]
