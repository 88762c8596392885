# Cooking, serving and washing up. The keys are explained in docs/vocabulary.md.

refrigerator:
  size: 1.7
  also: [fridge]
  kind: [appliance]
  flat: true
  uses: [keep food cold, get a cold drink, store leftovers, I am hungry,
    stop the milk from going off, find something to eat, chill a warm drink,
    keep meat and dairy from spoiling]
mini fridge:
  size: 0.7
  also: [minifridge, mini refrigerator, minibar]
  kind: [refrigerator]
  rare: true
  uses: [keep drinks cold, chill my lunch, get a cold drink in my room]
freezer:
  size: 1.0
  also: [chest freezer]
  kind: [appliance]
  rare: true
  uses: [freeze food, get some ice, keep ice cream from melting, store meat for months,
    keep samples frozen, store something below zero]
oven:
  size: 0.7
  kind: [appliance]
  flat: true
  uses: [bake a cake, roast a chicken, cook a pizza, cook dinner, keep a dish warm,
    bake bread or cookies]
stove:
  size: 0.75
  also: [cooker, hob, stovetop, cooktop, stove top]
  kind: [appliance]
  uses: [cook a meal, boil a pot of water, fry an egg, heat up soup, make dinner]
burner:
  size: 0.2
  part_of: [stove]
  uses: [heat a pan, bring a pot to the boil, simmer a sauce]
range hood:
  size: 0.8
  also: [cooker hood, extractor hood, extractor fan, hood]
  kind: [appliance]
  uses: [clear cooking smoke, get rid of frying smells, draw steam from the stove]
microwave:
  size: 0.5
  also: [microwave oven]
  kind: [appliance]
  flat: true
  uses: [heat up leftovers, warm my lunch, my food has gone cold, defrost something, make popcorn,
    reheat my coffee, cook a ready meal quickly]
toaster oven:
  size: 0.45
  also: [mini oven]
  kind: [oven]
  rare: true
  uses: [grill a sandwich, bake something small, reheat pizza]
dishwasher:
  size: 0.8
  kind: [appliance]
  flat: true
  uses: [wash the dishes, load the dirty plates, clean up after dinner, get clean cutlery]
coffee machine:
  size: 0.42
  also: [coffee maker, espresso machine, coffeemaker]
  kind: [appliance]
  uses: [make coffee, I need caffeine, brew an espresso, wake myself up in the morning,
    I can hardly stay awake, I am drowsy and need a boost]
coffee grinder:
  size: 0.22
  kind: [appliance]
  rare: true
  uses: [grind coffee beans, make fresh grounds, grind spices]
coffee pot:
  size: 0.22
  also: [french press, cafetiere, moka pot]
  kind: [pot]
  rare: true
  uses: [brew coffee, pour coffee for guests, keep coffee warm]
kettle:
  size: 0.24
  also: [tea kettle, electric kettle]
  kind: [appliance]
  uses: [boil water, make a cup of tea, get hot water for noodles, make a hot drink,
    make instant coffee or soup]
toaster:
  size: 0.28
  kind: [appliance]
  uses: [make toast, brown a slice of bread, warm a bagel, make breakfast,
    make my bread warm and crisp]
blender:
  size: 0.38
  also: [liquidiser]
  kind: [appliance]
  uses: [make a smoothie, puree soup, crush ice, mix a milkshake]
food processor:
  size: 0.38
  kind: [appliance]
  rare: true
  uses: [chop vegetables quickly, make pesto, grind nuts]
mixer:
  size: 0.35
  also: [stand mixer, hand mixer]
  kind: [appliance]
  rare: true
  uses: [mix cake batter, knead dough, whip cream]
juicer:
  size: 0.35
  kind: [appliance]
  rare: true
  uses: [squeeze oranges, make fresh juice, press fruit]
rice cooker:
  size: 0.3
  kind: [appliance]
  rare: true
  uses: [cook rice, steam vegetables, keep rice warm]
slow cooker:
  size: 0.36
  also: [crock pot, pressure cooker]
  kind: [appliance]
  rare: true
  uses: [cook a stew, leave dinner simmering all day, make meat tender]
air fryer:
  size: 0.34
  also: [deep fryer, fryer]
  kind: [appliance]
  rare: true
  uses: [make chips, cook crispy food, fry chicken]
waffle maker:
  size: 0.28
  also: [waffle iron, sandwich press]
  kind: [appliance]
  rare: true
  uses: [make waffles, toast a sandwich, cook a weekend breakfast]
soda maker:
  size: 0.42
  also: [soda stream]
  kind: [appliance]
  rare: true
  uses: [make sparkling water, put fizz in a drink, make my own soda]
ice maker:
  size: 0.4
  also: [ice machine]
  kind: [appliance]
  rare: true
  uses: [make ice cubes, chill my drink, get ice for a party]
barbecue:
  size: 1.1
  also: [grill, bbq]
  rare: true
  uses: [grill burgers, cook outdoors, char sausages]
water dispenser:
  size: 1.1
  also: [water cooler]
  kind: [appliance, dispenser]
  uses: [get a drink of water, fill my bottle, I am thirsty, get cold water, I am dehydrated]
vending machine:
  size: 1.8
  also: [snack machine]
  kind: [machine]
  uses: [buy a snack, buy a cold drink, get something to eat quickly, I am hungry, I am thirsty]
cooler:
  size: 0.55
  also: [cool box, ice chest]
  kind: [container]
  rare: true
  uses: [keep drinks cold on a picnic, carry food on ice, take frozen things on a trip]
sink:
  size: 0.55
  also: [basin, washbasin, wash basin]
  uses: [wash my hands, rinse the dishes, get some water, my hands are dirty, wash my face,
    rinse vegetables, pour something away, get a glass of tap water]
faucet:
  size: 0.28
  also: [tap]
  uses: [turn on the water, fill a glass, rinse my hands, get running water]
dish rack:
  size: 0.45
  also: [dish drainer, draining rack]
  kind: [rack]
  uses: [let the dishes dry, drain wet plates, stack the washing up]
mug:
  size: 0.12
  also: [coffee mug]
  kind: [cup]
  uses: [drink coffee, have some tea, hold a hot drink, pour myself some cocoa, I am thirsty]
cup:
  size: 0.1
  also: [teacup, coffee cup]
  kind: [container]
  uses: [have a drink, drink some tea, pour myself some water, I am thirsty, hold my coffee]
paper cup:
  size: 0.11
  also: [disposable cup, plastic cup]
  kind: [cup]
  spoken: true
  uses: [take a coffee to go, serve drinks at a party, drink without washing up]
drinking glass:
  size: 0.13
  also: [glass, tumbler]
  kind: [container]
  uses: [drink some water, pour some juice, I am thirsty, have a cold drink,
    pour myself something to drink]
wine glass:
  size: 0.2
  also: [wineglass, champagne flute]
  kind: [drinking glass]
  uses: [drink wine, raise a toast, serve champagne]
bottle:
  size: 0.26
  kind: [container]
  uses: [have a drink, carry water, I am thirsty, hold a liquid]
water bottle:
  size: 0.24
  kind: [bottle]
  spoken: true
  uses: [drink some water, stay hydrated, take water to the gym, I am thirsty, my mouth is dry]
baby bottle:
  size: 0.17
  kind: [bottle]
  rare: true
  uses: [feed the baby, warm some formula, the baby is hungry]
thermos:
  size: 0.27
  also: [flask, travel mug, vacuum flask]
  kind: [bottle]
  uses: [keep coffee hot, take tea on a trip, carry soup to work]
can:
  size: 0.12
  also: [tin, tin can]
  kind: [container]
  uses: [have a fizzy drink, keep food for years, open something to eat]
jar:
  size: 0.14
  also: [mason jar]
  kind: [container]
  uses: [store jam, keep pickles, keep small things in it]
canister:
  size: 0.2
  kind: [container]
  uses: [store flour or sugar, keep coffee fresh, keep dry food sealed]
jug:
  size: 0.24
  also: [pitcher, carafe, water pitcher]
  kind: [container]
  uses: [pour water for the table, serve lemonade, carry water]
teapot:
  size: 0.22
  also: [tea pot]
  kind: [container]
  uses: [brew tea, serve tea to guests, let tea leaves steep]
bowl:
  size: 0.18
  kind: [dish, container]
  uses: [eat soup, have some cereal, mix ingredients, serve a salad, hold fruit]
plate:
  size: 0.24
  kind: [dish]
  uses: [serve food, eat dinner off it, put my sandwich on something, set the table]
saucer:
  size: 0.14
  kind: [plate]
  rare: true
  uses: [put under a teacup, catch drips, rest a teaspoon]
platter:
  size: 0.38
  also: [serving dish]
  kind: [dish]
  rare: true
  uses: [serve a roast, pass food around, lay out canapes]
tray:
  size: 0.4
  also: [serving tray]
  uses: [carry several cups at once, serve breakfast in bed, clear the table]
cooking pot:
  size: 0.28
  also: [saucepan, stockpot]
  kind: [pot, cookware]
  uses: [boil pasta, make soup, cook a stew, boil potatoes, cook rice or noodles]
frying pan:
  size: 0.42
  also: [skillet, frypan]
  kind: [pan]
  uses: [fry an egg, make pancakes, sear a steak, cook an omelette, cook bacon and sausages]
wok:
  size: 0.45
  kind: [pan]
  rare: true
  uses: [make a stir fry, fry noodles, cook over high heat]
baking tray:
  size: 0.4
  also: [baking sheet, cookie sheet]
  kind: [tray, cookware]
  rare: true
  uses: [bake cookies, roast vegetables, put food in the oven]
baking dish:
  size: 0.32
  also: [casserole dish, roasting tin]
  kind: [dish, cookware]
  rare: true
  uses: [bake a lasagne, roast meat, make a casserole]
cake tin:
  size: 0.24
  also: [cake pan, muffin tin, loaf tin]
  kind: [cookware]
  rare: true
  uses: [bake a cake, make muffins, shape a loaf]
colander:
  size: 0.27
  also: [strainer, sieve]
  kind: [utensil]
  rare: true
  uses: [drain pasta, rinse salad, sift flour, strain the water off vegetables]
cutting board:
  size: 0.35
  also: [chopping board]
  uses: [chop vegetables on it, slice bread on it, protect the counter from the knife,
    have a surface to cut on]
knife:
  size: 0.24
  also: [kitchen knife]
  kind: [cutlery]
  uses: [cut food, slice bread, chop an onion, spread butter, peel an apple, cut the cake,
    dice vegetables, carve meat]
knife block:
  size: 0.28
  rare: true
  uses: [store knives safely, find a sharp knife, keep blades from dulling]
fork:
  size: 0.19
  kind: [cutlery]
  uses: [eat my dinner, pick up food, twirl spaghetti, eat a salad]
spoon:
  size: 0.18
  also: [teaspoon, tablespoon]
  kind: [cutlery]
  uses: [eat soup, stir my coffee, eat yoghurt, scoop some sugar]
chopsticks:
  size: 0.23
  kind: [cutlery]
  rare: true
  uses: [eat noodles, eat sushi, pick up rice]
spatula:
  size: 0.3
  also: [fish slice]
  kind: [utensil]
  rare: true
  uses: [flip a pancake, turn a burger, scrape out a bowl]
ladle:
  size: 0.3
  kind: [utensil]
  rare: true
  uses: [serve soup, scoop out stew, pour punch]
whisk:
  size: 0.27
  kind: [utensil]
  rare: true
  uses: [beat eggs, whip cream, get lumps out of a sauce, mix batter until smooth]
tongs:
  size: 0.28
  kind: [utensil]
  rare: true
  uses: [turn meat on the grill, pick up hot food, serve salad]
wooden spoon:
  size: 0.3
  kind: [spoon]
  rare: true
  uses: [stir a pot, mix batter, taste the sauce]
rolling pin:
  size: 0.4
  kind: [utensil]
  rare: true
  uses: [roll out dough, flatten pastry, make a pie crust]
grater:
  size: 0.22
  kind: [utensil]
  rare: true
  uses: [grate cheese, shred carrots, zest a lemon]
peeler:
  size: 0.15
  kind: [utensil]
  rare: true
  uses: [peel potatoes, skin a carrot, peel fruit]
can opener:
  size: 0.17
  also: [tin opener]
  kind: [utensil]
  rare: true
  uses: [open a can, get into a tin of beans, open canned food]
bottle opener:
  size: 0.12
  kind: [utensil]
  rare: true
  uses: [open a beer, take off a bottle cap, open a soda]
corkscrew:
  size: 0.15
  kind: [utensil]
  rare: true
  uses: [open a bottle of wine, pull out a cork, uncork a bottle]
measuring cup:
  size: 0.15
  also: [measuring jug]
  kind: [utensil]
  rare: true
  uses: [measure ingredients, measure out milk, follow a recipe]
kitchen scale:
  size: 0.2
  kind: [scale]
  rare: true
  uses: [weigh flour, weigh ingredients, portion food, measure out grams]
timer:
  size: 0.08
  also: [kitchen timer, stopwatch]
  rare: true
  uses: [time the eggs, count down minutes, remind me when it is done,
    measure how long something takes, time an experiment or a workout]
funnel:
  size: 0.15
  rare: true
  uses: [pour into a narrow bottle, refill without spilling, decant a liquid]
mortar and pestle:
  size: 0.14
  also: [mortar, pestle]
  kind: [utensil]
  rare: true
  uses: [crush spices, grind a powder, pound garlic]
oven mitt:
  size: 0.3
  also: [oven glove, pot holder]
  rare: true
  uses: [take a hot dish from the oven, hold a hot pan, avoid burning my hands,
    lift something scalding]
trivet:
  size: 0.19
  rare: true
  uses: [put down a hot pot, protect the table from heat, rest a hot dish]
apron:
  size: 0.8
  kind: [clothes]
  flat: true
  rare: true
  uses: [keep my clothes clean while cooking, guard against splashes, dress for messy work]
lunch box:
  size: 0.23
  also: [lunchbox]
  kind: [food container]
  uses: [pack my lunch, take a meal to work, carry sandwiches to school]
plastic container:
  size: 0.27
  also: [tupperware]
  kind: [food container]
  uses: [store leftovers, keep food fresh, pack food for later, take my lunch with me]
bread box:
  size: 0.38
  also: [bread bin]
  kind: [food container]
  rare: true
  uses: [keep bread fresh, store a loaf, find some bread]
ice cube tray:
  size: 0.25
  also: [ice tray]
  kind: [tray]
  rare: true
  uses: [make ice cubes, cool my drink, freeze small portions]
aluminium foil:
  size: 0.3
  also: [foil, aluminum foil, tin foil]
  rare: true
  uses: [wrap leftovers, cover a dish in the oven, line a baking tray, cover food to keep it]
plastic wrap:
  size: 0.3
  also: [cling film]
  rare: true
  uses: [cover a bowl, keep a sandwich fresh, wrap food, cover leftovers]
paper towel roll:
  size: 0.25
  also: [paper towel, kitchen roll]
  uses: [wipe up a spill, dry my hands, I knocked over my drink, clean the counter, soak up grease,
    I spilled something, wipe up a mess]
napkin:
  size: 0.17
  also: [serviette]
  rare: true
  uses: [wipe my mouth, clean my fingers while eating, keep crumbs off my lap]
placemat:
  size: 0.42
  also: [place mat]
  kind: [mat]
  rare: true
  uses: [set the table, protect the table at meals, put under a plate]
dish towel:
  size: 0.5
  also: [tea towel, kitchen towel]
  kind: [towel]
  flat: true
  rare: true
  uses: [dry the dishes, dry my hands in the kitchen, wipe up a spill]
sponge:
  size: 0.11
  also: [scourer]
  uses: [wash the dishes, scrub a pan, wipe the counter, soak up a spill, the plates are greasy,
    clean off stuck food]
cloth:
  size: 0.3
  also: [rag, dishcloth, cleaning cloth]
  uses: [wipe up a spill, clean the table, dust a shelf, I spilled something, polish a surface]
dish soap:
  size: 0.22
  also: [washing up liquid, dishwashing soap, dishwashing soap bottle]
  kind: [soap]
  rare: true
  uses: [wash greasy dishes, do the washing up, cut through grease]
spice rack:
  size: 0.35
  kind: [rack]
  uses: [find the spices, season a dish, keep herbs in order]
salt shaker:
  size: 0.1
  also: [salt, salt cellar]
  kind: [seasoning]
  rare: true
  uses: [salt my food, this tastes bland, season a dish, the food needs more flavour]
pepper mill:
  size: 0.18
  also: [pepper grinder, pepper shaker]
  kind: [seasoning]
  rare: true
  uses: [add pepper, season a steak, give food some bite]
drinking straw:
  size: 0.2
  also: [straw]
  rare: true
  uses: [sip a drink, drink a milkshake, drink without tipping the cup]
matches:
  size: 0.06
  also: [matchbox]
  rare: true
  uses: [light a candle, start a fire, light the gas, light the stove or the fireplace]
lighter:
  size: 0.08
  also: [cigarette lighter]
  rare: true
  uses: [light a candle, light a cigarette, start the barbecue]
