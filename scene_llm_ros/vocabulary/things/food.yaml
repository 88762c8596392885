# Food and drink. The keys are explained in docs/vocabulary.md.

banana:
  size: 0.19
  kind: [fruit]
  uses: [have a healthy snack, I am hungry, get quick energy, put in a smoothie,
    my stomach is rumbling]
apple:
  size: 0.08
  kind: [fruit]
  uses: [have a healthy snack, I am hungry, eat something crunchy, bake a pie,
    my stomach is rumbling]
orange:
  size: 0.08
  also: [tangerine, clementine]
  kind: [fruit]
  uses: [get some vitamin c, have a juicy snack, squeeze for juice, I am hungry]
lemon:
  size: 0.08
  kind: [fruit]
  uses: [add some sourness, make lemonade, put a slice in my tea]
lime:
  size: 0.06
  kind: [fruit]
  rare: true
  uses: [garnish a cocktail, squeeze over tacos, add some sourness]
pear:
  size: 0.1
  kind: [fruit]
  rare: true
  uses: [have a healthy snack, eat something sweet and juicy, poach for dessert]
peach:
  size: 0.08
  also: [nectarine]
  kind: [fruit]
  rare: true
  uses: [eat something juicy, have a summer snack, make a cobbler]
grapes:
  size: 0.17
  kind: [fruit]
  rare: true
  uses: [nibble on something sweet, serve with cheese, have a healthy snack]
strawberry:
  size: 0.04
  kind: [fruit]
  rare: true
  uses: [top a dessert, make jam, eat something sweet]
melon:
  size: 0.25
  also: [watermelon]
  kind: [fruit]
  rare: true
  uses: [eat something refreshing, share at a picnic, cool off with a slice]
pineapple:
  size: 0.28
  kind: [fruit]
  rare: true
  uses: [make a fruit salad, eat something tropical, make juice]
mango:
  size: 0.12
  kind: [fruit]
  rare: true
  uses: [eat something tropical, make a smoothie, have a sweet snack]
avocado:
  size: 0.1
  kind: [fruit]
  rare: true
  uses: [make guacamole, spread on toast, add to a salad]
tomato:
  size: 0.07
  kind: [vegetable]
  uses: [make a salad, cook a pasta sauce, slice for a sandwich]
carrot:
  size: 0.18
  kind: [vegetable]
  uses: [have a crunchy snack, add to a stew, feed a rabbit]
potato:
  size: 0.09
  kind: [vegetable]
  rare: true
  uses: [make mash, make fries, bake for dinner]
onion:
  size: 0.08
  kind: [vegetable]
  rare: true
  uses: [start a sauce, flavour a soup, fry with meat]
garlic:
  size: 0.06
  kind: [vegetable]
  rare: true
  uses: [flavour a dish, make garlic bread, season a sauce]
cucumber:
  size: 0.25
  kind: [vegetable]
  rare: true
  uses: [slice into a salad, make pickles, eat something cool and crisp]
bell pepper:
  size: 0.1
  also: [capsicum]
  kind: [vegetable]
  rare: true
  uses: [add to a stir fry, stuff and bake, add colour to a salad]
broccoli:
  size: 0.16
  kind: [vegetable]
  rare: true
  uses: [eat my greens, steam as a side dish, cook something healthy]
lettuce:
  size: 0.2
  also: [salad]
  kind: [vegetable]
  rare: true
  uses: [make a salad, put in a sandwich, eat something light]
pumpkin:
  size: 0.28
  kind: [vegetable]
  rare: true
  uses: [carve for halloween, make soup, bake a pie]
bread:
  size: 0.26
  also: [loaf, baguette]
  kind: [food]
  uses: [make a sandwich, make toast, I am hungry, have with soup]
sandwich:
  size: 0.15
  kind: [food]
  uses: [have lunch, I am hungry, eat something on the go]
burger:
  size: 0.12
  also: [hamburger]
  kind: [food]
  rare: true
  uses: [eat a filling meal, I am starving, have some fast food]
hot dog:
  size: 0.17
  kind: [food]
  rare: true
  uses: [grab a quick bite, eat at a barbecue, I am hungry]
pizza:
  size: 0.3
  kind: [food]
  uses: [have dinner, share a meal with friends, I am hungry]
cake:
  size: 0.22
  also: [cupcake, muffin]
  kind: [food]
  uses: [celebrate a birthday, have dessert, eat something sweet]
donut:
  size: 0.09
  also: [doughnut]
  kind: [food]
  rare: true
  uses: [have a sweet treat, eat with my coffee, treat the office]
croissant:
  size: 0.14
  also: [pastry]
  kind: [food]
  rare: true
  uses: [have breakfast, eat with coffee, I am peckish]
cookie:
  size: 0.07
  also: [biscuit]
  kind: [snack]
  rare: true
  uses: [have something sweet, dunk in my tea, I am peckish]
chocolate:
  size: 0.15
  also: [chocolate bar, candy, candy bar]
  kind: [snack]
  rare: true
  uses: [satisfy a sweet tooth, give myself a treat, my blood sugar is low]
snack bag:
  size: 0.22
  also: [crisps, chips, bag of chips]
  kind: [snack]
  uses: [have a snack, eat something salty, munch during a film, I am peckish]
nuts:
  size: 0.12
  also: [peanuts, almonds]
  kind: [snack]
  rare: true
  uses: [nibble on something, get some protein, serve with drinks]
cereal box:
  size: 0.3
  also: [cereal]
  kind: [box, food]
  uses: [have breakfast, eat something with milk, I am hungry in the morning]
egg:
  size: 0.06
  also: [egg carton]
  kind: [food]
  rare: true
  uses: [make an omelette, cook breakfast, bake a cake]
cheese:
  size: 0.13
  kind: [food]
  rare: true
  uses: [top a sandwich, grate over pasta, eat with crackers]
butter:
  size: 0.11
  also: [margarine]
  kind: [food]
  rare: true
  uses: [spread on toast, grease a tin, bake biscuits]
yogurt:
  size: 0.09
  also: [yoghurt]
  kind: [food]
  rare: true
  uses: [have a light breakfast, eat a healthy snack, top with fruit]
ice cream:
  size: 0.14
  kind: [food]
  rare: true
  uses: [have a cold dessert, cool off with a treat, eat something sweet]
pasta:
  size: 0.25
  also: [spaghetti, noodles]
  kind: [food]
  rare: true
  uses: [cook a quick dinner, eat with sauce, make a filling meal]
rice:
  size: 0.22
  kind: [food]
  rare: true
  uses: [serve with curry, cook a side dish, make sushi]
flour:
  size: 0.2
  kind: [food]
  rare: true
  uses: [bake bread, make pancakes, thicken a sauce]
sugar:
  size: 0.15
  kind: [food]
  rare: true
  uses: [sweeten my coffee, bake a cake, my tea is too bitter, make it taste sweeter]
jam:
  size: 0.11
  also: [marmalade]
  kind: [food]
  rare: true
  uses: [spread on toast, fill a cake, sweeten porridge]
honey:
  size: 0.13
  kind: [food]
  rare: true
  uses: [sweeten my tea, soothe a sore throat, drizzle on yoghurt]
peanut butter:
  size: 0.13
  kind: [food]
  rare: true
  uses: [make a sandwich, spread on toast, get some protein]
cooking oil:
  size: 0.28
  also: [olive oil]
  kind: [food]
  rare: true
  uses: [fry something, dress a salad, keep food from sticking]
vinegar:
  size: 0.24
  kind: [seasoning]
  rare: true
  uses: [dress a salad, pickle vegetables, remove limescale]
ketchup:
  size: 0.2
  also: [tomato sauce]
  kind: [seasoning]
  rare: true
  uses: [put on fries, top a burger, dip my chips]
mustard:
  size: 0.15
  kind: [seasoning]
  rare: true
  uses: [put on a hot dog, spice up a sandwich, make a dressing]
spice jar:
  size: 0.1
  also: [spice, herbs]
  kind: [seasoning]
  rare: true
  uses: [flavour a dish, make a curry, make food spicier]
milk carton:
  size: 0.22
  also: [milk]
  kind: [drink, carton]
  uses: [pour on cereal, add to my coffee, have a glass of milk]
juice:
  size: 0.22
  also: [orange juice, juice box]
  kind: [drink]
  rare: true
  uses: [have a fruity drink, I am thirsty, drink with breakfast]
soda can:
  size: 0.12
  also: [soda, soft drink, cola]
  kind: [drink, can]
  spoken: true
  uses: [have a fizzy drink, I am thirsty, drink something cold and sweet]
beer bottle:
  size: 0.23
  also: [beer]
  kind: [drink, bottle]
  rare: true
  uses: [have a cold one after work, drink with friends, drink while watching the match]
wine bottle:
  size: 0.3
  also: [wine]
  kind: [drink, bottle]
  rare: true
  uses: [have a drink with dinner, celebrate with a toast, bring a gift to the host]
tea box:
  size: 0.14
  also: [tea, tea bag]
  kind: [drink]
  rare: true
  uses: [make a cup of tea, have a calming hot drink, offer a guest some tea]
coffee bag:
  size: 0.2
  also: [coffee, coffee beans, coffee bean bag]
  kind: [drink]
  rare: true
  uses: [brew coffee, refill the coffee machine, I need caffeine]
pizza box:
  size: 0.38
  kind: [box]
  rare: true
  uses: [carry a pizza, keep a takeaway warm, find leftover pizza]
