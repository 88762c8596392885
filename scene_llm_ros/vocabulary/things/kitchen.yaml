# Cooking, serving and washing up. The keys are explained in docs/reference/formats.md.

refrigerator:
  size: 1.7
  also: [fridge]
  kind: [appliance]
  flat: true
  uses: [keep food cold, get a cold drink, store leftovers, I am hungry,
    stop the milk from going off, find something to eat, chill a warm drink,
    keep meat and dairy from spoiling, put away the perishable groceries,
    the butter is melting in this heat, these drinks are lukewarm, raid for a midnight snack,
    let the jelly or pudding set overnight, keep vegetables crisp and fresh]
mini fridge:
  size: 0.7
  also: [minifridge, mini refrigerator, minibar]
  kind: [refrigerator]
  rare: true
  uses: [keep drinks cold, chill my lunch, get a cold drink in my room,
    keep my insulin cool by the bed, chill beers in a dorm or hotel room]
freezer:
  size: 1.0
  also: [chest freezer]
  kind: [appliance]
  rare: true
  uses: [freeze food, get some ice, keep ice cream from melting, store meat for months,
    keep samples frozen, store something below zero, the frozen peas are starting to thaw,
    save batch cooked meals for next month, put away ice lollies and popsicles]
oven:
  size: 0.7
  kind: [appliance]
  flat: true
  uses: [bake a cake, roast a chicken, cook a pizza, cook dinner, keep a dish warm,
    bake bread or cookies, do the sunday roast or thanksgiving turkey,
    preheat to two hundred degrees, the dough has risen and needs baking,
    brown a lasagne or casserole, make jacket potatoes, broil or grill until golden]
stove:
  size: 0.75
  also: [cooker, hob, stovetop, cooktop, stove top]
  kind: [appliance]
  uses: [cook a meal, boil a pot of water, fry an egg, heat up soup, make dinner,
    put a saucepan on the heat, simmer a sauce on a low flame, something is boiling over,
    cook a hot supper from scratch, turn off the gas after cooking]
burner:
  size: 0.2
  part_of: [stove]
  uses: [heat a pan, bring a pot to the boil, simmer a sauce]
range hood:
  size: 0.8
  also: [cooker hood, extractor hood, extractor fan, hood]
  kind: [appliance]
  uses: [clear cooking smoke, get rid of frying smells, draw steam from the stove,
    the kitchen reeks of fish and onions, cooking fumes are filling the kitchen,
    the windows steam up when I cook, the searing steak is getting smoky,
    vent greasy air while frying]
microwave:
  size: 0.5
  also: [microwave oven]
  kind: [appliance]
  flat: true
  uses: [heat up leftovers, warm my lunch, my food has gone cold, defrost something, make popcorn,
    reheat my coffee, cook a ready meal quickly, zap last night's takeaway,
    thaw frozen chicken in a hurry, my tea has gone lukewarm, nuke a frozen burrito,
    melt butter or chocolate in seconds, the soup is stone cold]
toaster oven:
  size: 0.45
  also: [mini oven]
  kind: [oven]
  rare: true
  uses: [grill a sandwich, bake something small, reheat pizza, make cheese on toast,
    crisp up a few nuggets for one]
dishwasher:
  size: 0.8
  kind: [appliance]
  flat: true
  uses: [wash the dishes, load the dirty plates, clean up after dinner, get clean cutlery,
    dirty crockery is piling up after the party, I hate washing up by hand,
    we have run out of clean plates, get the glasses sparkling,
    run the pots and pans through overnight]
coffee machine:
  size: 0.42
  also: [coffee maker, espresso machine, coffeemaker]
  kind: [appliance]
  uses: [make coffee, I need caffeine, brew an espresso, wake myself up in the morning,
    I can hardly stay awake, I am drowsy and need a boost, I fancy a latte or cappuccino,
    I keep yawning and nodding off at work, get my morning cup of joe, pull an all nighter,
    beat the afternoon slump, I barely slept and feel groggy]
coffee grinder:
  size: 0.22
  kind: [appliance]
  rare: true
  uses: [grind coffee beans, make fresh grounds, grind spices, I bought whole beans by mistake,
    get a finer grind for espresso]
coffee pot:
  size: 0.22
  also: [french press, cafetiere, moka pot]
  kind: [pot]
  rare: true
  uses: [brew coffee, pour coffee for guests, keep coffee warm, steep and plunge ground coffee,
    offer refills of coffee after dinner]
kettle:
  size: 0.24
  also: [tea kettle, electric kettle]
  kind: [appliance]
  uses: [boil water, make a cup of tea, get hot water for noodles, make a hot drink,
    make instant coffee or soup, I am dying for a cuppa, put a brew on, fill a hot water bottle,
    pour boiling water on a tea bag, mix up a hot lemon drink, make instant ramen or porridge]
toaster:
  size: 0.28
  kind: [appliance]
  uses: [make toast, brown a slice of bread, warm a bagel, make breakfast,
    make my bread warm and crisp, do some crumpets or english muffins,
    heat a pop tart or frozen waffle, this sliced bread is a bit stale, I fancy hot buttered toast,
    pop two slices in]
blender:
  size: 0.38
  also: [liquidiser]
  kind: [appliance]
  uses: [make a smoothie, puree soup, crush ice, mix a milkshake, whizz up a protein shake,
    blitz berries and bananas into a drink, make baby food smooth, mix frozen margaritas,
    liquidise lumpy soup]
food processor:
  size: 0.38
  kind: [appliance]
  rare: true
  uses: [chop vegetables quickly, make pesto, grind nuts, blitz chickpeas into hummus,
    turn stale bread into breadcrumbs, shred a whole cabbage for coleslaw]
mixer:
  size: 0.35
  also: [stand mixer, hand mixer]
  kind: [appliance]
  rare: true
  uses: [mix cake batter, knead dough, whip cream, cream butter and sugar together,
    beat egg whites stiff for meringue, make frosting or buttercream icing]
juicer:
  size: 0.35
  kind: [appliance]
  rare: true
  uses: [squeeze oranges, make fresh juice, press fruit, get the juice out of carrots and celery,
    start a juice cleanse]
rice cooker:
  size: 0.3
  kind: [appliance]
  rare: true
  uses: [cook rice, steam vegetables, keep rice warm, my rice always burns or goes mushy,
    make fluffy basmati or sticky rice]
slow cooker:
  size: 0.36
  also: [crock pot, pressure cooker]
  kind: [appliance]
  rare: true
  uses: [cook a stew, leave dinner simmering all day, make meat tender,
    come home to a ready casserole, make pulled pork or chilli, braise a tough pot roast for hours]
air fryer:
  size: 0.34
  also: [deep fryer, fryer]
  kind: [appliance]
  rare: true
  uses: [make chips, cook crispy food, fry chicken, make french fries with little oil,
    crisp up frozen nuggets and wings]
waffle maker:
  size: 0.28
  also: [waffle iron, sandwich press]
  kind: [appliance]
  rare: true
  uses: [make waffles, toast a sandwich, cook a weekend breakfast, press a panini or cheese toastie,
    make a belgian brunch with syrup]
soda maker:
  size: 0.42
  also: [soda stream]
  kind: [appliance]
  rare: true
  uses: [make sparkling water, put fizz in a drink, make my own soda, carbonate plain tap water,
    we are out of seltzer]
ice maker:
  size: 0.4
  also: [ice machine]
  kind: [appliance]
  rare: true
  uses: [make ice cubes, chill my drink, get ice for a party, fill the ice bucket for cocktails,
    serve whisky on the rocks]
barbecue:
  size: 1.1
  also: [grill, bbq]
  rare: true
  uses: [grill burgers, cook outdoors, char sausages, have a cookout in the back yard,
    sear steaks and ribs over charcoal, do kebabs in the garden this summer]
water dispenser:
  size: 1.1
  also: [water cooler]
  kind: [appliance, dispenser]
  uses: [get a drink of water, fill my bottle, I am thirsty, get cold water, I am dehydrated,
    my throat is parched at the office, get chilled filtered water, the tap water tastes bad,
    rehydrate after a workout, get a sip to swallow a pill]
vending machine:
  size: 1.8
  also: [snack machine]
  kind: [machine]
  uses: [buy a snack, buy a cold drink, get something to eat quickly, I am hungry, I am thirsty,
    I forgot my lunch and the canteen is shut, spend loose change on a candy bar,
    buy a packet of crisps on my break, get a can of pop between classes,
    I have the munchies on the night shift]
cooler:
  size: 0.55
  also: [cool box, ice chest]
  kind: [container]
  rare: true
  uses: [keep drinks cold on a picnic, carry food on ice, take frozen things on a trip,
    take cold beers to the beach, keep meat fresh while camping, pack drinks for a tailgate party]
sink:
  size: 0.55
  also: [basin, washbasin, wash basin]
  uses: [wash my hands, rinse the dishes, get some water, my hands are dirty, wash my face,
    rinse vegetables, pour something away, get a glass of tap water,
    my fingers are sticky and grubby, leave the dirty pans to soak, run a burn under cold water,
    tip out the dregs of my drink, spit after brushing my teeth, fill a pot with water]
faucet:
  size: 0.28
  also: [tap]
  uses: [turn on the water, fill a glass, rinse my hands, get running water,
    stop that constant dripping, someone left the water running, run the water until it is hot,
    fill up the kettle or a bucket, make the water warmer or colder]
dish rack:
  size: 0.45
  also: [dish drainer, draining rack]
  kind: [rack]
  uses: [let the dishes dry, drain wet plates, stack the washing up,
    the washed plates are dripping wet, leave rinsed glasses to air dry,
    stand clean cutlery to drain, I have no time to dry up, put pans somewhere after rinsing]
mug:
  size: 0.12
  also: [coffee mug]
  kind: [cup]
  uses: [drink coffee, have some tea, hold a hot drink, pour myself some cocoa, I am thirsty,
    pour a cuppa, sip hot chocolate on a cold night, warm my hands round a brew,
    get a refill of coffee at work, have instant soup at my desk]
cup:
  size: 0.1
  also: [teacup, coffee cup]
  kind: [container]
  uses: [have a drink, drink some tea, pour myself some water, I am thirsty, hold my coffee,
    serve a guest afternoon tea, have something to drink out of, sip an espresso,
    rinse my mouth after brushing, give a child a sip of milk]
paper cup:
  size: 0.11
  also: [disposable cup, plastic cup]
  kind: [cup]
  spoken: true
  uses: [take a coffee to go, serve drinks at a party, drink without washing up,
    hand out drinks that cannot smash, get a takeaway latte]
drinking glass:
  size: 0.13
  also: [glass, tumbler]
  kind: [container]
  uses: [drink some water, pour some juice, I am thirsty, have a cold drink,
    pour myself something to drink, wash down a tablet with water, serve lemonade with ice,
    pour a whisky or gin and tonic, keep water by the bed at night, offer a visitor a soft drink]
wine glass:
  size: 0.2
  also: [wineglass, champagne flute]
  kind: [drinking glass]
  uses: [drink wine, raise a toast, serve champagne, pour some merlot or chardonnay,
    say cheers with prosecco, clink to an anniversary, swirl and taste a vintage,
    serve bubbly at new year]
bottle:
  size: 0.26
  kind: [container]
  uses: [have a drink, carry water, I am thirsty, hold a liquid, take a swig of something,
    keep a drink sealed for later, bring a drink for the journey, store homemade cordial,
    screw a cap on so nothing leaks]
water bottle:
  size: 0.24
  kind: [bottle]
  spoken: true
  uses: [drink some water, stay hydrated, take water to the gym, I am thirsty, my mouth is dry,
    rehydrate after a run, I am parched after exercise, bring a drink on a hike,
    sip through the day at my desk, drink more fluids in hot weather]
baby bottle:
  size: 0.17
  kind: [bottle]
  rare: true
  uses: [feed the baby, warm some formula, the baby is hungry, the newborn is crying for milk,
    give expressed breast milk, do the night feed]
thermos:
  size: 0.27
  also: [flask, travel mug, vacuum flask]
  kind: [bottle]
  uses: [keep coffee hot, take tea on a trip, carry soup to work, my drink goes cold on the commute,
    bring hot chocolate on a winter walk, sip coffee in the car without spilling,
    keep a drink warm for hours, take something hot to the match or fishing]
can:
  size: 0.12
  also: [tin, tin can]
  kind: [container]
  uses: [have a fizzy drink, keep food for years, open something to eat, have baked beans or tuna,
    stock up on non perishable food, donate to the food bank, crack open a cold drink,
    get chopped tomatoes for a sauce]
jar:
  size: 0.14
  also: [mason jar]
  kind: [container]
  uses: [store jam, keep pickles, keep small things in it, preserve homemade chutney,
    save up spare coins, make overnight oats, ferment sauerkraut or sourdough starter,
    trap a spider or keep tadpoles]
canister:
  size: 0.2
  kind: [container]
  uses: [store flour or sugar, keep coffee fresh, keep dry food sealed,
    keep tea bags and biscuits airtight, keep moths and weevils out of the oats,
    decant rice and lentils, stop the cookies going stale, keep damp out of baking ingredients]
jug:
  size: 0.24
  also: [pitcher, carafe, water pitcher]
  kind: [container]
  uses: [pour water for the table, serve lemonade, carry water, top up everyone's glasses,
    mix a batch of squash or iced tea, serve sangria to a crowd, pour custard or gravy,
    put out milk or cream for guests]
teapot:
  size: 0.22
  also: [tea pot]
  kind: [container]
  uses: [brew tea, serve tea to guests, let tea leaves steep, host afternoon tea with scones,
    make several cups of earl grey, infuse loose leaf or herbal tea, pour a cuppa for everyone,
    keep the brew warm at the table]
bowl:
  size: 0.18
  kind: [dish, container]
  uses: [eat soup, have some cereal, mix ingredients, serve a salad, hold fruit,
    have my porridge or oatmeal, dish up ice cream, put out popcorn or crisps, slurp ramen or stew,
    crack eggs into something, give the dog some water]
plate:
  size: 0.24
  kind: [dish]
  uses: [serve food, eat dinner off it, put my sandwich on something, set the table, dish up supper,
    serve a slice of cake, catch the crumbs from my toast, help myself at the buffet,
    have something to eat off]
saucer:
  size: 0.14
  kind: [plate]
  rare: true
  uses: [put under a teacup, catch drips, rest a teaspoon, give the cat some milk,
    put down a wet tea bag]
platter:
  size: 0.38
  also: [serving dish]
  kind: [dish]
  rare: true
  uses: [serve a roast, pass food around, lay out canapes, arrange a cheese and charcuterie spread,
    present finger food at a party]
tray:
  size: 0.4
  also: [serving tray]
  uses: [carry several cups at once, serve breakfast in bed, clear the table,
    bring tea and biscuits through to guests, eat dinner on my lap, take a meal up to someone ill,
    ferry dirty dishes in one trip, hand round drinks without spilling]
cooking pot:
  size: 0.28
  also: [saucepan, stockpot]
  kind: [pot, cookware]
  uses: [boil pasta, make soup, cook a stew, boil potatoes, cook rice or noodles,
    make spaghetti for the family, hard boil some eggs, simmer a big batch of chilli or curry,
    warm milk or porridge on the hob, make stock from bones, heat up a tin of beans]
frying pan:
  size: 0.42
  also: [skillet, frypan]
  kind: [pan]
  uses: [fry an egg, make pancakes, sear a steak, cook an omelette, cook bacon and sausages,
    do a full english fry up, scramble eggs for breakfast, saute onions and mushrooms,
    brown mince or ground beef, make french toast or a grilled cheese]
wok:
  size: 0.45
  kind: [pan]
  rare: true
  uses: [make a stir fry, fry noodles, cook over high heat, toss together chow mein or fried rice,
    cook a chinese or thai dinner]
baking tray:
  size: 0.4
  also: [baking sheet, cookie sheet]
  kind: [tray, cookware]
  rare: true
  uses: [bake cookies, roast vegetables, put food in the oven,
    spread out oven chips or fish fingers, lay out scones ready to bake]
baking dish:
  size: 0.32
  also: [casserole dish, roasting tin]
  kind: [dish, cookware]
  rare: true
  uses: [bake a lasagne, roast meat, make a casserole, make shepherd's pie or mac and cheese,
    do an apple crumble or gratin]
cake tin:
  size: 0.24
  also: [cake pan, muffin tin, loaf tin]
  kind: [cookware]
  rare: true
  uses: [bake a cake, make muffins, shape a loaf, pour in the sponge batter,
    bake brownies or banana bread]
colander:
  size: 0.27
  also: [strainer, sieve]
  kind: [utensil]
  rare: true
  uses: [drain pasta, rinse salad, sift flour, strain the water off vegetables,
    the spaghetti is done and needs draining, wash berries or canned beans,
    strain the bits out of stock]
cutting board:
  size: 0.35
  also: [chopping board]
  uses: [chop vegetables on it, slice bread on it, protect the counter from the knife,
    have a surface to cut on, dice onions without scratching the worktop,
    keep raw chicken off the counter, carve the joint on it, mince herbs and garlic on it,
    lay out cheese for slicing]
knife:
  size: 0.24
  also: [kitchen knife]
  kind: [cutlery]
  uses: [cut food, slice bread, chop an onion, spread butter, peel an apple, cut the cake,
    dice vegetables, carve meat, halve a melon or a sandwich, this steak is too big to bite,
    fillet a fish or trim fat, slice tomatoes and cheese thinly, I need something sharp for cooking,
    mince garlic and herbs]
knife block:
  size: 0.28
  rare: true
  uses: [store knives safely, find a sharp knife, keep blades from dulling,
    sharp blades are loose in the drawer, put the carving blade away after use]
fork:
  size: 0.19
  kind: [cutlery]
  uses: [eat my dinner, pick up food, twirl spaghetti, eat a salad, spear a piece of meat,
    eat without using my fingers, mash a banana or avocado, prick potatoes or pastry,
    tuck into a slice of pie]
spoon:
  size: 0.18
  also: [teaspoon, tablespoon]
  kind: [cutlery]
  uses: [eat soup, stir my coffee, eat yoghurt, scoop some sugar, eat my cereal or porridge,
    dig into ice cream or pudding, take a dose of cough syrup, fish out the tea bag,
    mix sugar into my tea, feed puree to the baby]
chopsticks:
  size: 0.23
  kind: [cutlery]
  rare: true
  uses: [eat noodles, eat sushi, pick up rice, eat a chinese takeaway, pick up dumplings or ramen]
spatula:
  size: 0.3
  also: [fish slice]
  kind: [utensil]
  rare: true
  uses: [flip a pancake, turn a burger, scrape out a bowl, the fried egg is stuck to the pan,
    lift cookies off the hot sheet]
ladle:
  size: 0.3
  kind: [utensil]
  rare: true
  uses: [serve soup, scoop out stew, pour punch, dish out broth from a deep pot,
    spoon gravy or mulled wine]
whisk:
  size: 0.27
  kind: [utensil]
  rare: true
  uses: [beat eggs, whip cream, get lumps out of a sauce, mix batter until smooth,
    the gravy has gone lumpy, make meringue or mayonnaise by hand]
tongs:
  size: 0.28
  kind: [utensil]
  rare: true
  uses: [turn meat on the grill, pick up hot food, serve salad, flip sizzling sausages and bacon,
    grab ice cubes or hot coals]
wooden spoon:
  size: 0.3
  kind: [spoon]
  rare: true
  uses: [stir a pot, mix batter, taste the sauce, stir risotto without scratching the pan,
    stop the porridge catching on the bottom]
rolling pin:
  size: 0.4
  kind: [utensil]
  rare: true
  uses: [roll out dough, flatten pastry, make a pie crust, get the pizza base thin,
    crush biscuits for a cheesecake base]
grater:
  size: 0.22
  kind: [utensil]
  rare: true
  uses: [grate cheese, shred carrots, zest a lemon, put parmesan on my pasta,
    shave nutmeg or ginger finely]
peeler:
  size: 0.15
  kind: [utensil]
  rare: true
  uses: [peel potatoes, skin a carrot, peel fruit, take the skins off the spuds,
    make ribbons of courgette or zucchini]
can opener:
  size: 0.17
  also: [tin opener]
  kind: [utensil]
  rare: true
  uses: [open a can, get into a tin of beans, open canned food, this tin of tuna has no ring pull,
    get the lid off tinned cat food]
bottle opener:
  size: 0.12
  kind: [utensil]
  rare: true
  uses: [open a beer, take off a bottle cap, open a soda, this cap is not a twist off,
    pop the top off a lager or cider]
corkscrew:
  size: 0.15
  kind: [utensil]
  rare: true
  uses: [open a bottle of wine, pull out a cork, uncork a bottle, the cork is stuck in the merlot,
    get into the red wine for dinner]
measuring cup:
  size: 0.15
  also: [measuring jug]
  kind: [utensil]
  rare: true
  uses: [measure ingredients, measure out milk, follow a recipe,
    I need exactly 200 millilitres of water, get the right amount of liquid for baking]
kitchen scale:
  size: 0.2
  kind: [scale]
  rare: true
  uses: [weigh flour, weigh ingredients, portion food, measure out grams,
    the recipe gives ounces of butter, count calories by weighing my portions,
    weigh a letter for postage]
timer:
  size: 0.08
  also: [kitchen timer, stopwatch]
  rare: true
  uses: [time the eggs, count down minutes, remind me when it is done,
    measure how long something takes, time an experiment or a workout, beep in ten minutes,
    I keep forgetting things in the oven, avoid overcooking the pasta]
funnel:
  size: 0.15
  rare: true
  uses: [pour into a narrow bottle, refill without spilling, decant a liquid,
    top up the oil without dribbling, transfer liquid through a small opening]
mortar and pestle:
  size: 0.14
  also: [mortar, pestle]
  kind: [utensil]
  rare: true
  uses: [crush spices, grind a powder, pound garlic, pound basil or curry paste by hand,
    crush a pill or peppercorns]
oven mitt:
  size: 0.3
  also: [oven glove, pot holder]
  rare: true
  uses: [take a hot dish from the oven, hold a hot pan, avoid burning my hands,
    lift something scalding, the baking tray is too hot to touch, get the roast out safely,
    grip a red hot pot handle]
trivet:
  size: 0.19
  rare: true
  uses: [put down a hot pot, protect the table from heat, rest a hot dish,
    the casserole will scorch the worktop, stand a sizzling pan on something]
apron:
  size: 0.8
  kind: [clothes]
  flat: true
  rare: true
  uses: [keep my clothes clean while cooking, guard against splashes, dress for messy work,
    sauce keeps splattering my shirt, I get covered in flour when baking]
lunch box:
  size: 0.23
  also: [lunchbox]
  kind: [food container]
  uses: [pack my lunch, take a meal to work, carry sandwiches to school,
    send the kids off with a packed lunch, stop my sandwich getting squashed,
    bring food from home to the office, take snacks on a school trip,
    save money on eating out at midday]
plastic container:
  size: 0.27
  also: [tupperware]
  kind: [food container]
  uses: [store leftovers, keep food fresh, pack food for later, take my lunch with me,
    I cooked too much and want to save it, meal prep for the week, freeze portions of soup,
    seal food airtight so it will not leak, send guests home with extra food]
bread box:
  size: 0.38
  also: [bread bin]
  kind: [food container]
  rare: true
  uses: [keep bread fresh, store a loaf, find some bread, the rolls keep going stale or mouldy,
    put away bagels and buns]
ice cube tray:
  size: 0.25
  also: [ice tray]
  kind: [tray]
  rare: true
  uses: [make ice cubes, cool my drink, freeze small portions, freeze water for cold drinks,
    my cocktail needs ice]
aluminium foil:
  size: 0.3
  also: [foil, aluminum foil, tin foil]
  rare: true
  uses: [wrap leftovers, cover a dish in the oven, line a baking tray, cover food to keep it,
    the top of the turkey is browning too fast, wrap potatoes or fish for the grill]
plastic wrap:
  size: 0.3
  also: [cling film]
  rare: true
  uses: [cover a bowl, keep a sandwich fresh, wrap food, cover leftovers,
    stop a cut avocado going brown, seal dough so it does not dry out]
paper towel roll:
  size: 0.25
  also: [paper towel, kitchen roll]
  uses: [wipe up a spill, dry my hands, I knocked over my drink, clean the counter, soak up grease,
    I spilled something, wipe up a mess, there is coffee all over the table,
    blot the fat off fried bacon, clean up cat sick or a puppy accident, pat meat or fish dry,
    mop up splashed milk or juice, something disposable to soak up a puddle]
napkin:
  size: 0.17
  also: [serviette]
  rare: true
  uses: [wipe my mouth, clean my fingers while eating, keep crumbs off my lap,
    I have sauce on my chin, dab my lips after a meal, fold something for each place setting]
placemat:
  size: 0.42
  also: [place mat]
  kind: [mat]
  rare: true
  uses: [set the table, protect the table at meals, put under a plate,
    keep a messy eater's food off the wood, mark each diner's spot]
dish towel:
  size: 0.5
  also: [tea towel, kitchen towel]
  kind: [towel]
  flat: true
  rare: true
  uses: [dry the dishes, dry my hands in the kitchen, wipe up a spill,
    the glasses are still wet from washing up, polish water spots off cutlery, cover rising dough]
sponge:
  size: 0.11
  also: [scourer]
  uses: [wash the dishes, scrub a pan, wipe the counter, soak up a spill, the plates are greasy,
    clean off stuck food, scour burnt bits off the pot, do the washing up by hand,
    get dried egg off a plate, scrub the ring off the bath, soap down the car,
    clean tea stains from a mug]
cloth:
  size: 0.3
  also: [rag, dishcloth, cleaning cloth]
  uses: [wipe up a spill, clean the table, dust a shelf, I spilled something, polish a surface,
    the worktop is sticky, wipe crumbs off after a meal, rub off smudges and fingerprints,
    wipe down the greasy hob, buff something to a shine]
dish soap:
  size: 0.22
  also: [washing up liquid, dishwashing soap, dishwashing soap bottle]
  kind: [soap]
  rare: true
  uses: [wash greasy dishes, do the washing up, cut through grease, the pans are oily and need suds,
    get baked on fat off the crockery]
spice rack:
  size: 0.35
  kind: [rack]
  uses: [find the spices, season a dish, keep herbs in order, where are the cumin and paprika,
    this curry needs more kick, get cinnamon or nutmeg for baking,
    tidy all the little seasoning jars, add oregano or chilli flakes]
salt shaker:
  size: 0.1
  also: [salt, salt cellar]
  kind: [seasoning]
  rare: true
  uses: [salt my food, this tastes bland, season a dish, the food needs more flavour,
    sprinkle something on my chips or fries, the soup is tasteless, add a pinch to the pasta water]
pepper mill:
  size: 0.18
  also: [pepper grinder, pepper shaker]
  kind: [seasoning]
  rare: true
  uses: [add pepper, season a steak, give food some bite, crack black peppercorns over pasta,
    spice up my scrambled eggs]
drinking straw:
  size: 0.2
  also: [straw]
  rare: true
  uses: [sip a drink, drink a milkshake, drink without tipping the cup,
    cold drinks hurt my sensitive teeth, slurp a smoothie or iced coffee]
matches:
  size: 0.06
  also: [matchbox]
  rare: true
  uses: [light a candle, start a fire, light the gas, light the stove or the fireplace,
    get the kindling and campfire going, strike a flame for the birthday candles,
    the pilot light has gone out]
lighter:
  size: 0.08
  also: [cigarette lighter]
  rare: true
  uses: [light a candle, light a cigarette, start the barbecue, have you got a light for my smoke,
    get a flame for incense or fireworks]
