# Food and drink. The keys are explained in docs/reference/formats.md.

banana:
  size: 0.19
  kind: [fruit]
  uses: [have a healthy snack, I am hungry, get quick energy, put in a smoothie,
    my stomach is rumbling, eat something before a workout, get potassium for muscle cramps,
    slice fruit onto my cereal, my tummy is growling between meals,
    give a toddler something soft to eat]
apple:
  size: 0.08
  kind: [fruit]
  uses: [have a healthy snack, I am hungry, eat something crunchy, bake a pie,
    my stomach is rumbling, get one of my five a day, make a crumble or cider,
    I am on a diet but want a nibble, put fruit in a packed lunch, give a horse a treat]
orange:
  size: 0.08
  also: [tangerine, clementine]
  kind: [fruit]
  uses: [get some vitamin c, have a juicy snack, squeeze for juice, I am hungry,
    eat citrus to fight off a cold, peel a fruit and share the segments, have fruit at half time,
    make marmalade, boost my immune system]
lemon:
  size: 0.08
  kind: [fruit]
  uses: [add some sourness, make lemonade, put a slice in my tea, squeeze something over fish,
    add zest to a drizzle cake, garnish a gin and tonic, make a hot toddy with honey,
    give a dressing a sharp citrus tang]
lime:
  size: 0.06
  kind: [fruit]
  rare: true
  uses: [garnish a cocktail, squeeze over tacos, add some sourness, mix a mojito or margarita,
    add zing to thai food]
pear:
  size: 0.1
  kind: [fruit]
  rare: true
  uses: [have a healthy snack, eat something sweet and juicy, poach for dessert,
    eat ripe autumn fruit, get more fibre from fruit]
peach:
  size: 0.08
  also: [nectarine]
  kind: [fruit]
  rare: true
  uses: [eat something juicy, have a summer snack, make a cobbler, bite into soft ripe stone fruit,
    make a bellini or melba]
grapes:
  size: 0.17
  kind: [fruit]
  rare: true
  uses: [nibble on something sweet, serve with cheese, have a healthy snack,
    bring fruit to someone in hospital, pick at a bunch of seedless fruit]
strawberry:
  size: 0.04
  kind: [fruit]
  rare: true
  uses: [top a dessert, make jam, eat something sweet, have berries and cream,
    dip fruit in chocolate]
melon:
  size: 0.25
  also: [watermelon]
  kind: [fruit]
  rare: true
  uses: [eat something refreshing, share at a picnic, cool off with a slice,
    serve juicy fruit wedges on a hot day, make a starter with parma ham]
pineapple:
  size: 0.28
  kind: [fruit]
  rare: true
  uses: [make a fruit salad, eat something tropical, make juice, mix a pina colada,
    top a hawaiian pizza]
mango:
  size: 0.12
  kind: [fruit]
  rare: true
  uses: [eat something tropical, make a smoothie, have a sweet snack, make a lassi or chutney,
    dice exotic fruit into salsa]
avocado:
  size: 0.1
  kind: [fruit]
  rare: true
  uses: [make guacamole, spread on toast, add to a salad, make a dip for nachos,
    get healthy fats at brunch]
tomato:
  size: 0.07
  kind: [vegetable]
  uses: [make a salad, cook a pasta sauce, slice for a sandwich, make salsa or bruschetta,
    put together a blt, serve with mozzarella and basil, make bolognese from scratch,
    blend a gazpacho]
carrot:
  size: 0.18
  kind: [vegetable]
  uses: [have a crunchy snack, add to a stew, feed a rabbit, dip raw veg sticks in hummus,
    give the snowman a nose, grate into coleslaw, roast root vegetables,
    eat something good for my eyesight]
potato:
  size: 0.09
  kind: [vegetable]
  rare: true
  uses: [make mash, make fries, bake for dinner, boil or roast some spuds,
    make hash browns or wedges]
onion:
  size: 0.08
  kind: [vegetable]
  rare: true
  uses: [start a sauce, flavour a soup, fry with meat, caramelise a topping for burgers,
    chop the base for a curry or stew]
garlic:
  size: 0.06
  kind: [vegetable]
  rare: true
  uses: [flavour a dish, make garlic bread, season a sauce, crush a clove into the pan, make aioli]
cucumber:
  size: 0.25
  kind: [vegetable]
  rare: true
  uses: [slice into a salad, make pickles, eat something cool and crisp, make tzatziki or raita,
    put cool slices on puffy eyes]
bell pepper:
  size: 0.1
  also: [capsicum]
  kind: [vegetable]
  rare: true
  uses: [add to a stir fry, stuff and bake, add colour to a salad, slice veg for fajitas,
    make ratatouille]
broccoli:
  size: 0.16
  kind: [vegetable]
  rare: true
  uses: [eat my greens, steam as a side dish, cook something healthy,
    get the kids to eat vegetables, add green florets to dinner]
lettuce:
  size: 0.2
  also: [salad]
  kind: [vegetable]
  rare: true
  uses: [make a salad, put in a sandwich, eat something light, toss a caesar or green side,
    add crisp leaves to a burger]
pumpkin:
  size: 0.28
  kind: [vegetable]
  rare: true
  uses: [carve for halloween, make soup, bake a pie, make a jack o lantern,
    decorate the porch for autumn]
bread:
  size: 0.26
  also: [loaf, baguette]
  kind: [food]
  uses: [make a sandwich, make toast, I am hungry, have with soup, have a slice with butter and jam,
    mop up the gravy, feed the ducks, make croutons or french toast, I am craving carbs]
sandwich:
  size: 0.15
  kind: [food]
  uses: [have lunch, I am hungry, eat something on the go, I skipped lunch and am famished,
    grab a bite at my desk, I have no time to cook, bring food for a picnic,
    have a quick savoury bite at midday]
burger:
  size: 0.12
  also: [hamburger]
  kind: [food]
  rare: true
  uses: [eat a filling meal, I am starving, have some fast food,
    I am craving something meaty and greasy, have junk food with fries]
hot dog:
  size: 0.17
  kind: [food]
  rare: true
  uses: [grab a quick bite, eat at a barbecue, I am hungry, have a sausage in a bun,
    eat ballpark food at the game]
pizza:
  size: 0.3
  kind: [food]
  uses: [have dinner, share a meal with friends, I am hungry, nobody feels like cooking tonight,
    I am craving something cheesy, feed a crowd on game night, have an italian takeaway,
    grab a slice of pepperoni]
cake:
  size: 0.22
  also: [cupcake, muffin]
  kind: [food]
  uses: [celebrate a birthday, have dessert, eat something sweet,
    blow out the candles and make a wish, have a slice with afternoon tea,
    bring something to the bake sale, mark a wedding or leaving do, what is for pudding]
donut:
  size: 0.09
  also: [doughnut]
  kind: [food]
  rare: true
  uses: [have a sweet treat, eat with my coffee, treat the office,
    I am craving something glazed and sugary, get a mid morning sugar rush]
croissant:
  size: 0.14
  also: [pastry]
  kind: [food]
  rare: true
  uses: [have breakfast, eat with coffee, I am peckish, have a flaky french bakery treat,
    put out a continental breakfast]
cookie:
  size: 0.07
  also: [biscuit]
  kind: [snack]
  rare: true
  uses: [have something sweet, dunk in my tea, I am peckish, offer guests a nibble with their cuppa,
    give the kids a treat with milk]
chocolate:
  size: 0.15
  also: [chocolate bar, candy, candy bar]
  kind: [snack]
  rare: true
  uses: [satisfy a sweet tooth, give myself a treat, my blood sugar is low, I am craving sweets,
    comfort eat after a bad day, hand out to trick or treaters]
snack bag:
  size: 0.22
  also: [crisps, chips, bag of chips]
  kind: [snack]
  uses: [have a snack, eat something salty, munch during a film, I am peckish, I have the munchies,
    put out nibbles for a party, scoop up salsa or dip, I am craving crunchy junk food,
    tide me over until dinner]
nuts:
  size: 0.12
  also: [peanuts, almonds]
  kind: [snack]
  rare: true
  uses: [nibble on something, get some protein, serve with drinks, have a handful of trail mix,
    feed the squirrels, eat a low carb snack]
cereal box:
  size: 0.3
  also: [cereal]
  kind: [box, food]
  uses: [have breakfast, eat something with milk, I am hungry in the morning,
    pour a bowl of cornflakes, feed the kids quickly before school, have muesli or granola,
    I just got up and need to eat, get whole grain fibre at breakfast]
egg:
  size: 0.06
  also: [egg carton]
  kind: [food]
  rare: true
  uses: [make an omelette, cook breakfast, bake a cake, have something scrambled or poached,
    get protein at breakfast, make meringue or custard]
cheese:
  size: 0.13
  kind: [food]
  rare: true
  uses: [top a sandwich, grate over pasta, eat with crackers, melt cheddar on toast,
    put out a savoury board with wine]
butter:
  size: 0.11
  also: [margarine]
  kind: [food]
  rare: true
  uses: [spread on toast, grease a tin, bake biscuits, this bread is too dry on its own,
    make mashed potato rich and creamy]
yogurt:
  size: 0.09
  also: [yoghurt]
  kind: [food]
  rare: true
  uses: [have a light breakfast, eat a healthy snack, top with fruit, get probiotics for my gut,
    have something creamy with granola]
ice cream:
  size: 0.14
  kind: [food]
  rare: true
  uses: [have a cold dessert, cool off with a treat, eat something sweet, have a scoop in a cone,
    make a sundae or milkshake, eat a tub after a breakup]
pasta:
  size: 0.25
  also: [spaghetti, noodles]
  kind: [food]
  rare: true
  uses: [cook a quick dinner, eat with sauce, make a filling meal, make bolognese or carbonara,
    load up on carbs before a race]
rice:
  size: 0.22
  kind: [food]
  rare: true
  uses: [serve with curry, cook a side dish, make sushi, make risotto or paella,
    dry out a phone that got wet]
flour:
  size: 0.2
  kind: [food]
  rare: true
  uses: [bake bread, make pancakes, thicken a sauce, the dough is too sticky,
    make pastry or batter from scratch]
sugar:
  size: 0.15
  kind: [food]
  rare: true
  uses: [sweeten my coffee, bake a cake, my tea is too bitter, make it taste sweeter,
    I take two lumps in my tea, make caramel or syrup]
jam:
  size: 0.11
  also: [marmalade]
  kind: [food]
  rare: true
  uses: [spread on toast, fill a cake, sweeten porridge, put on scones with cream,
    have jelly with my peanut butter]
honey:
  size: 0.13
  kind: [food]
  rare: true
  uses: [sweeten my tea, soothe a sore throat, drizzle on yoghurt, ease a tickly cough naturally,
    use a natural sweetener on porridge]
peanut butter:
  size: 0.13
  kind: [food]
  rare: true
  uses: [make a sandwich, spread on toast, get some protein, make a pb and j, make satay sauce,
    bait a mousetrap]
cooking oil:
  size: 0.28
  also: [olive oil]
  kind: [food]
  rare: true
  uses: [fry something, dress a salad, keep food from sticking, grease the pan,
    drizzle over vegetables before roasting]
vinegar:
  size: 0.24
  kind: [seasoning]
  rare: true
  uses: [dress a salad, pickle vegetables, remove limescale, splash on fish and chips,
    descale the kettle naturally]
ketchup:
  size: 0.2
  also: [tomato sauce]
  kind: [seasoning]
  rare: true
  uses: [put on fries, top a burger, dip my chips, these nuggets need some sauce,
    squirt a condiment on sausages]
mustard:
  size: 0.15
  kind: [seasoning]
  rare: true
  uses: [put on a hot dog, spice up a sandwich, make a dressing, add heat to ham or roast beef,
    get a tangy condiment for bratwurst]
spice jar:
  size: 0.1
  also: [spice, herbs]
  kind: [seasoning]
  rare: true
  uses: [flavour a dish, make a curry, make food spicier, add cinnamon or paprika,
    this stew needs chilli or oregano]
milk carton:
  size: 0.22
  also: [milk]
  kind: [drink, carton]
  uses: [pour on cereal, add to my coffee, have a glass of milk, I do not take my tea black,
    get calcium for strong bones, make cocoa or a warm bedtime drink,
    my mouth is burning from spicy food, make custard or white sauce]
juice:
  size: 0.22
  also: [orange juice, juice box]
  kind: [drink]
  rare: true
  uses: [have a fruity drink, I am thirsty, drink with breakfast,
    give the kids a drink with vitamins, mix a mimosa or fruit punch]
soda can:
  size: 0.12
  also: [soda, soft drink, cola]
  kind: [drink, can]
  spoken: true
  uses: [have a fizzy drink, I am thirsty, drink something cold and sweet,
    I fancy a coke or some pop, get a mixer for rum, have a sugary caffeinated drink]
beer bottle:
  size: 0.23
  also: [beer]
  kind: [drink, bottle]
  rare: true
  uses: [have a cold one after work, drink with friends, drink while watching the match,
    I could murder a pint, crack open a lager or ale, have some booze at the barbecue]
wine bottle:
  size: 0.3
  also: [wine]
  kind: [drink, bottle]
  rare: true
  uses: [have a drink with dinner, celebrate with a toast, bring a gift to the host,
    unwind with a glass of red, pour something alcoholic on date night,
    deglaze the pan with a dry white]
tea box:
  size: 0.14
  also: [tea, tea bag]
  kind: [drink]
  rare: true
  uses: [make a cup of tea, have a calming hot drink, offer a guest some tea,
    wind down with chamomile, I fancy earl grey or a green brew, settle my stomach with peppermint]
coffee bag:
  size: 0.2
  also: [coffee, coffee beans, coffee bean bag]
  kind: [drink]
  rare: true
  uses: [brew coffee, refill the coffee machine, I need caffeine, we have run out of grounds,
    get a dark roast for the cafetiere]
pizza box:
  size: 0.38
  kind: [box]
  rare: true
  uses: [carry a pizza, keep a takeaway warm, find leftover pizza, the takeout delivery has arrived,
    see if any slices are left]
