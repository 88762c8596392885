# People, pets, clothes and what people carry. The keys are explained in docs/reference/formats.md.

person:
  size: 1.6
  also: [human, man, woman, child]
  uses: [ask for help, have someone to talk to, ask for directions, I need a hand with this,
    get a second opinion, find somebody who knows]
cat:
  size: 0.5
  also: [kitten]
  kind: [pet]
  uses: [stroke something soft, have some company, catch mice, have something purring on my lap,
    there are rodents in the house, pet a furry companion]
dog:
  size: 0.7
  also: [puppy]
  kind: [pet]
  uses: [go for a walk together, play fetch, guard the house, have a loyal companion,
    bark at intruders, teach a pet to sit and stay]
bird:
  size: 0.2
  also: [parrot]
  kind: [pet]
  rare: true
  uses: [hear it sing, teach it to talk, have some company, listen to cheerful chirping,
    have a feathered companion]
fish:
  size: 0.1
  also: [goldfish]
  kind: [pet]
  spoken: true
  uses: [watch it swim, keep a quiet pet, feed it flakes, stock the aquarium,
    watch something calming underwater]
pet bed:
  size: 0.7
  also: [dog bed, cat bed]
  rare: true
  uses: [give the dog a place to sleep, let the cat curl up, keep pets off the sofa,
    the puppy needs somewhere to nap, my old dog lies on the hard floor]
pet bowl:
  size: 0.2
  also: [dog bowl, cat bowl]
  kind: [bowl]
  rare: true
  uses: [feed the dog, give the cat water, the pet is hungry, the dog is panting and thirsty,
    put down some kibble]
pet food:
  size: 0.35
  also: [dog food, cat food]
  rare: true
  uses: [feed the cat, feed the dog, my pet is hungry, the cat is meowing for dinner,
    the puppy is begging for its breakfast, reward the dog with a treat]
litter box:
  size: 0.55
  also: [litter tray, cat litter box]
  rare: true
  uses: [give the cat a toilet, scoop the litter, keep a cat indoors, the kitten needs to pee,
    the cat keeps pooping on the floor]
cat tree:
  size: 1.3
  also: [scratching post]
  rare: true
  uses: [let the cat climb, save the sofa from claws, give the cat a perch,
    the cat is scratching the furniture, my indoor kitten is bored]
leash:
  size: 0.4
  also: [dog lead]
  rare: true
  uses: [walk the dog, keep the dog close, tie up the dog, the dog wants to go out,
    it is time for walkies, stop my puppy running into the road, the dog is whining at the door]
cage:
  size: 0.6
  also: [birdcage, pet carrier]
  rare: true
  uses: [keep a small pet safe, take the cat to the vet, house a bird,
    give the hamster or rabbit a home, travel with a pet]
clothes:
  size: 0.6
  also: [clothing, garment, laundry, outfit]
  rare: true
  uses: [get dressed, find something to wear, change out of wet things, I have nothing on,
    pack things to wear on holiday]
jacket:
  size: 0.75
  also: [coat, blazer]
  kind: [clothes]
  uses: [keep warm outside, it is chilly out, wear something over my shirt, go out in winter,
    it is cold and windy outside, it is freezing outdoors, bundle up before heading out,
    wait at the bus stop in the frost, it is snowing and I must go out,
    take an outer layer for the evening]
raincoat:
  size: 0.9
  also: [rain jacket, anorak]
  kind: [jacket]
  rare: true
  uses: [stay dry in the rain, go out in a storm, keep the wind off, cycle to work in the drizzle,
    wear something waterproof with a hood, hike through showers]
shirt:
  size: 0.65
  also: [blouse]
  kind: [clothes]
  uses: [get dressed, dress for work, put on something clean, wear something with a collar,
    I spilled coffee down my top, look smart for a meeting, button up under a suit,
    wear something freshly ironed]
t shirt:
  size: 0.65
  also: [tshirt, tee shirt]
  kind: [shirt]
  spoken: true
  uses: [wear something casual, dress for a warm day, change after exercise, put on short sleeves,
    my top is soaked with sweat]
sweater:
  size: 0.65
  also: [jumper, pullover, cardigan, hoodie, sweatshirt]
  kind: [clothes]
  rare: true
  uses: [keep warm, I feel chilly, put on another layer, the office air conditioning is freezing,
    wear something woolly and cosy, I have goosebumps on my arms]
trousers:
  size: 0.95
  also: [pants, jeans, leggings]
  kind: [clothes]
  rare: true
  uses: [get dressed, cover my legs, dress for the day, it is too cold for shorts,
    I ripped my jeans]
gym shorts:
  size: 0.45
  also: [pair of shorts]
  kind: [clothes]
  rare: true
  uses: [dress for a run, stay cool in summer, play sport, it is too hot for long trousers,
    change for pe class]
dress:
  size: 1.05
  also: [gown]
  kind: [clothes]
  rare: true
  uses: [dress up for a party, wear to a wedding, look elegant, find something to wear to the prom,
    go on a fancy dinner date]
skirt:
  size: 0.6
  kind: [clothes]
  rare: true
  uses: [dress for the office, wear on a warm day, go with a blouse,
    wear something knee length with tights, complete a girl's school uniform]
suit:
  size: 1.0
  also: [tuxedo]
  kind: [clothes]
  rare: true
  uses: [dress for an interview, look formal, go to a wedding, attend a funeral,
    go to a black tie event, look professional in court]
pajamas:
  size: 0.7
  also: [pyjamas, nightgown]
  kind: [clothes]
  rare: true
  uses: [get ready for bed, sleep comfortably, lounge at home, change into nightwear,
    pack for a sleepover]
bathrobe:
  size: 1.15
  also: [robe, dressing gown]
  kind: [clothes]
  flat: true
  rare: true
  uses: [cover up after a shower, keep warm in the morning, lounge around,
    answer the door when I am not dressed, wrap up at the spa]
swimsuit:
  size: 0.45
  also: [bathing suit, swimming trunks]
  kind: [clothes]
  rare: true
  uses: [go swimming, go to the beach, get in the pool, take a dip in the sea, get in the hot tub,
    go to a swimming lesson]
underwear:
  size: 0.3
  also: [bra, underpants]
  kind: [clothes]
  rare: true
  uses: [get dressed, change after a shower, pack for a trip, put on clean knickers or boxers,
    wear something under my clothes]
costume:
  size: 1.0
  also: [fancy dress]
  kind: [clothes]
  spoken: true
  uses: [dress up for halloween, play a character, go to a themed party, go trick or treating,
    be in the school play]
sock:
  size: 0.24
  kind: [clothes]
  uses: [keep my feet warm, my toes are cold, wear inside my shoes, my shoes rub my bare heels,
    my feet are like ice in bed, I stepped in a puddle and have wet feet, cover my ankles,
    pull on a clean pair before my trainers]
shoe:
  size: 0.28
  also: [footwear]
  uses: [go outside, protect my feet, go for a walk, get ready to leave, I cannot go out barefoot,
    put something on my feet, lace up before heading out, walk over gravel or broken glass,
    wear smart footwear to the office]
sneaker:
  size: 0.28
  also: [trainer, running shoe, tennis shoe]
  kind: [shoe]
  spoken: true
  uses: [go for a run, work out at the gym, walk in comfort, lace up for a jog,
    my heels are killing me, have good grip on the sports court]
boot:
  size: 0.32
  also: [work boot, wellington]
  kind: [shoe]
  rare: true
  uses: [walk through mud or snow, go hiking, protect my toes at work, splash through puddles,
    keep my feet dry in a muddy field, trek up a rocky trail]
slipper:
  size: 0.27
  kind: [shoe]
  rare: true
  uses: [keep my feet warm indoors, pad around the house, the floor is cold,
    my bare feet are cold on the tiles, put on comfy footwear at home]
sandal:
  size: 0.26
  also: [flip flop]
  kind: [shoe]
  rare: true
  uses: [walk to the beach, keep my feet cool, wear in a shared shower,
    the sand is too hot to walk on, wear open toes in summer]
glove:
  size: 0.22
  also: [mitten]
  kind: [clothes]
  uses: [keep my hands warm, my fingers are freezing, protect my hands, my hands are numb with cold,
    have a snowball fight, build a snowman, avoid frostbite on my fingers,
    hold the handlebars in winter]
hat:
  size: 0.26
  also: [cap, beanie, baseball cap]
  kind: [clothes]
  uses: [keep the sun off my face, keep my head warm, cover my hair, my ears are cold,
    I am having a bad hair day, my bald scalp is getting sunburnt, shade my head in a heatwave,
    wear something woolly on my head]
scarf:
  size: 0.7
  also: [shawl]
  kind: [clothes]
  rare: true
  uses: [keep my neck warm, wrap up against the wind, go out in the cold,
    there is a draught down my collar, cover my throat and chin in winter,
    drape something over my shoulders]
tie:
  size: 0.7
  also: [necktie, bow tie]
  kind: [clothes]
  rare: true
  uses: [look formal, dress for an interview, go with my suit, smarten up my shirt collar,
    knot something round my neck for a wedding]
belt:
  size: 0.5
  kind: [clothes]
  rare: true
  uses: [hold up my trousers, my pants are too loose, finish an outfit, my jeans keep falling down,
    my waistband is baggy since I lost weight]
helmet:
  size: 0.28
  also: [bike helmet]
  kind: [safety equipment]
  uses: [protect my head, ride my bike safely, go skating, avoid a concussion if I fall off,
    ride a motorbike, my child is learning to cycle, go rock climbing, guard my skull in a crash]
eyeglasses:
  size: 0.14
  also: [glasses, spectacles, reading glasses]
  uses: [see clearly, read small print, everything looks blurry, I cannot make out the words,
    I am short sighted, I have to squint at the menu, my eyesight is poor, road signs look fuzzy,
    I took out my contact lenses]
sunglasses:
  size: 0.14
  rare: true
  uses: [shield my eyes from the sun, it is too bright outside, drive into the glare,
    the sun makes me squint, I am dazzled by the sunshine, block uv from my eyes,
    wear shades at the beach]
wristwatch:
  size: 0.08
  also: [watch, smartwatch]
  rare: true
  uses: [tell the time, count my steps, see if I am late, keep track of time while I am out,
    check my pulse on a run, time my laps]
jewelry:
  size: 0.08
  also: [jewellery, necklace, bracelet, earring]
  rare: true
  uses: [dress up for an evening, wear something precious, give as a gift,
    add some sparkle to my outfit, surprise her on our anniversary, propose with a ring]
umbrella:
  size: 0.85
  also: [brolly]
  uses: [stay dry in the rain, it is pouring outside, get some shade, go out in wet weather,
    avoid getting wet, it looks like rain, it is bucketing down, it has started to drizzle,
    showers are forecast, walk to the station in a downpour, keep my hair from getting soaked,
    it is raining cats and dogs]
keys:
  size: 0.09
  also: [keyring, keychain, car keys]
  uses: [unlock the door, start the car, lock up when I leave, get back into the house,
    I am locked out, open the padlock, let myself into the flat, the front door is locked,
    open the shed or mailbox, I am about to drive off]
wallet:
  size: 0.11
  also: [billfold]
  uses: [pay for something, carry my cards and cash, find my id, go shopping, settle the bill,
    I owe someone money, get out my driving licence, it is my turn to buy lunch,
    pay the delivery driver, put away my banknotes, find my loyalty card or bus pass]
money:
  size: 0.14
  also: [cash, coin, banknote]
  rare: true
  uses: [pay for something, leave a tip, use the vending machine, get change for the parking meter,
    give the kids their allowance, pay the babysitter, donate to a collection]
credit card:
  size: 0.085
  also: [bank card, debit card]
  kind: [card]
  rare: true
  uses: [pay without cash, buy something online, take out money, tap to pay contactless,
    withdraw from the atm, enter my payment details]
passport:
  size: 0.125
  rare: true
  uses: [travel abroad, prove who I am, check in for a flight, get through border control,
    apply for a visa, show id at the airport]
piggy bank:
  size: 0.16
  also: [money box]
  rare: true
  uses: [save coins, put money aside, find some change, teach a child to save pocket money,
    collect my loose pennies]
stroller:
  size: 1.0
  also: [pram, pushchair, buggy]
  rare: true
  uses: [take the baby for a walk, push a tired toddler, go out with an infant,
    the baby is too heavy to carry around, wheel my little one to the park]
car seat:
  size: 0.65
  also: [carseat, child seat]
  rare: true
  uses: [drive with a baby, strap a child in, keep a toddler safe in the car,
    bring the newborn home by car, buckle up the kids for the school run]
playpen:
  size: 1.0
  rare: true
  uses: [keep a toddler safe, let the baby play, contain a crawling child,
    the baby gets into everything while I cook, put the baby down somewhere enclosed]
pacifier:
  size: 0.05
  also: [soother]
  rare: true
  uses: [calm a crying baby, help a baby sleep, soothe an infant, the baby wants something to suck,
    settle a fussy newborn with a dummy]
hearing aid:
  size: 0.03
  kind: [electronics]
  spoken: true
  uses: [I am hard of hearing, follow a conversation despite deafness,
    grandpa keeps asking us to speak up]
contact lens:
  size: 0.015
  spoken: true
  uses: [see clearly without wearing glasses, correct my vision for sport,
    put in my daily prescription lenses]
sleep mask:
  size: 0.2
  also: [eye mask]
  spoken: true
  uses: [it is too bright to sleep, nap on a flight, block out daylight after a night shift]
travel adapter:
  size: 0.07
  also: [plug adapter]
  kind: [electronics]
  spoken: true
  uses: [my plug does not fit foreign sockets, use my charger abroad,
    plug in a british appliance in america]
ticket:
  size: 0.15
  also: [boarding pass]
  spoken: true
  uses: [get on the train or plane, get into the concert, show the conductor I have paid,
    find my seat number]
luggage tag:
  size: 0.1
  spoken: true
  uses: [put my name on my suitcase, spot my bag on the carousel, get lost baggage returned]
hair tie:
  size: 0.05
  also: [scrunchie]
  spoken: true
  uses: [put my hair in a ponytail, my hair keeps falling in my face, hold a bun or a plait]
shoehorn:
  size: 0.2
  also: [shoe horn]
  spoken: true
  uses: [ease my heel into a tight shoe, put shoes on without bending,
    slip on boots without crushing the back]
shoe polish:
  size: 0.08
  also: [boot polish]
  spoken: true
  uses: [my leather shoes are scuffed, shine my boots, make dull brogues gleam]
safety pin:
  size: 0.04
  kind: [fastener]
  spoken: true
  uses: [hold my clothes where a button popped off, attach a race number, pin up a hem for now]
bib:
  size: 0.25
  kind: [clothes]
  spoken: true
  uses: [the baby dribbles food down her front, catch drool,
    keep a toddler's top clean at mealtimes]
baby carrier:
  size: 0.6
  also: [baby sling]
  spoken: true
  uses: [carry the baby with my hands free, wear my newborn on my chest, take an infant on a hike]
teether:
  size: 0.09
  also: [teething ring]
  kind: [toy]
  spoken: true
  uses: [the baby has sore gums, give an infant something to chew, first teeth are coming through]
baby formula:
  size: 0.16
  also: [infant formula]
  spoken: true
  uses: [the newborn is due a feed, make up a bottle of baby milk,
    feed an infant without breastfeeding]
poop bag:
  size: 0.08
  also: [poo bag]
  spoken: true
  uses: [pick up after the dog, clear dog mess from the pavement, scoop droppings on a walk]
chew toy:
  size: 0.15
  also: [dog toy]
  kind: [toy]
  spoken: true
  uses: [the puppy is chewing my shoes, give the dog something to gnaw, keep a bored dog busy]
pet collar:
  size: 0.2
  also: [dog collar]
  spoken: true
  uses: [put a name tag on the dog, have something to clip the lead to,
    show that the cat has an owner]
