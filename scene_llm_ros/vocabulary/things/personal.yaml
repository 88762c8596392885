# People, pets, clothes and what people carry. The keys are explained in docs/vocabulary.md.

person:
  size: 1.6
  also: [human, man, woman, child]
  uses: [ask for help, have someone to talk to, ask for directions]
cat:
  size: 0.5
  also: [kitten]
  kind: [pet]
  uses: [stroke something soft, have some company, catch mice]
dog:
  size: 0.7
  also: [puppy]
  kind: [pet]
  uses: [go for a walk together, play fetch, guard the house]
bird:
  size: 0.2
  also: [parrot]
  kind: [pet]
  rare: true
  uses: [hear it sing, teach it to talk, have some company]
fish:
  size: 0.1
  also: [goldfish]
  kind: [pet]
  spoken: true
  uses: [watch it swim, keep a quiet pet, feed it flakes]
pet bed:
  size: 0.7
  also: [dog bed, cat bed]
  rare: true
  uses: [give the dog a place to sleep, let the cat curl up, keep pets off the sofa]
pet bowl:
  size: 0.2
  also: [dog bowl, cat bowl]
  kind: [bowl]
  rare: true
  uses: [feed the dog, give the cat water, the pet is hungry]
pet food:
  size: 0.35
  also: [dog food, cat food]
  rare: true
  uses: [feed the cat, feed the dog, my pet is hungry]
litter box:
  size: 0.55
  also: [litter tray, cat litter box]
  rare: true
  uses: [give the cat a toilet, scoop the litter, keep a cat indoors]
cat tree:
  size: 1.3
  also: [scratching post]
  rare: true
  uses: [let the cat climb, save the sofa from claws, give the cat a perch]
leash:
  size: 0.4
  also: [dog lead]
  rare: true
  uses: [walk the dog, keep the dog close, tie up the dog, the dog wants to go out]
cage:
  size: 0.6
  also: [birdcage, pet carrier]
  rare: true
  uses: [keep a small pet safe, take the cat to the vet, house a bird]
clothes:
  size: 0.6
  also: [clothing, garment, laundry, outfit]
  rare: true
  uses: [get dressed, find something to wear, change out of wet things]
jacket:
  size: 0.75
  also: [coat, blazer]
  kind: [clothes]
  uses: [keep warm outside, it is chilly out, wear something over my shirt, go out in winter,
    it is cold and windy outside]
raincoat:
  size: 0.9
  also: [rain jacket, anorak]
  kind: [jacket]
  rare: true
  uses: [stay dry in the rain, go out in a storm, keep the wind off]
shirt:
  size: 0.65
  also: [blouse]
  kind: [clothes]
  uses: [get dressed, dress for work, put on something clean]
t shirt:
  size: 0.65
  also: [tshirt, tee shirt]
  kind: [shirt]
  spoken: true
  uses: [wear something casual, dress for a warm day, change after exercise]
sweater:
  size: 0.65
  also: [jumper, pullover, cardigan, hoodie, sweatshirt]
  kind: [clothes]
  rare: true
  uses: [keep warm, I feel chilly, put on another layer]
trousers:
  size: 0.95
  also: [pants, jeans, leggings]
  kind: [clothes]
  rare: true
  uses: [get dressed, cover my legs, dress for the day]
gym shorts:
  size: 0.45
  also: [pair of shorts]
  kind: [clothes]
  rare: true
  uses: [dress for a run, stay cool in summer, play sport]
dress:
  size: 1.05
  also: [gown]
  kind: [clothes]
  rare: true
  uses: [dress up for a party, wear to a wedding, look elegant]
skirt:
  size: 0.6
  kind: [clothes]
  rare: true
  uses: [dress for the office, wear on a warm day, go with a blouse]
suit:
  size: 1.0
  also: [tuxedo]
  kind: [clothes]
  rare: true
  uses: [dress for an interview, look formal, go to a wedding]
pajamas:
  size: 0.7
  also: [pyjamas, nightgown]
  kind: [clothes]
  rare: true
  uses: [get ready for bed, sleep comfortably, lounge at home]
bathrobe:
  size: 1.15
  also: [robe, dressing gown]
  kind: [clothes]
  flat: true
  rare: true
  uses: [cover up after a shower, keep warm in the morning, lounge around]
swimsuit:
  size: 0.45
  also: [bathing suit, swimming trunks]
  kind: [clothes]
  rare: true
  uses: [go swimming, go to the beach, get in the pool]
underwear:
  size: 0.3
  also: [bra, underpants]
  kind: [clothes]
  rare: true
  uses: [get dressed, change after a shower, pack for a trip]
costume:
  size: 1.0
  also: [fancy dress]
  kind: [clothes]
  spoken: true
  uses: [dress up for halloween, play a character, go to a themed party]
sock:
  size: 0.24
  kind: [clothes]
  uses: [keep my feet warm, my toes are cold, wear inside my shoes]
shoe:
  size: 0.28
  also: [footwear]
  uses: [go outside, protect my feet, go for a walk, get ready to leave]
sneaker:
  size: 0.28
  also: [trainer, running shoe, tennis shoe]
  kind: [shoe]
  spoken: true
  uses: [go for a run, work out at the gym, walk in comfort]
boot:
  size: 0.32
  also: [work boot, wellington]
  kind: [shoe]
  rare: true
  uses: [walk through mud or snow, go hiking, protect my toes at work]
slipper:
  size: 0.27
  kind: [shoe]
  rare: true
  uses: [keep my feet warm indoors, pad around the house, the floor is cold]
sandal:
  size: 0.26
  also: [flip flop]
  kind: [shoe]
  rare: true
  uses: [walk to the beach, keep my feet cool, wear in a shared shower]
glove:
  size: 0.22
  also: [mitten]
  kind: [clothes]
  uses: [keep my hands warm, my fingers are freezing, protect my hands]
hat:
  size: 0.26
  also: [cap, beanie, baseball cap]
  kind: [clothes]
  uses: [keep the sun off my face, keep my head warm, cover my hair]
scarf:
  size: 0.7
  also: [shawl]
  kind: [clothes]
  rare: true
  uses: [keep my neck warm, wrap up against the wind, go out in the cold]
tie:
  size: 0.7
  also: [necktie, bow tie]
  kind: [clothes]
  rare: true
  uses: [look formal, dress for an interview, go with my suit]
belt:
  size: 0.5
  kind: [clothes]
  rare: true
  uses: [hold up my trousers, my pants are too loose, finish an outfit]
helmet:
  size: 0.28
  also: [bike helmet]
  kind: [safety equipment]
  uses: [protect my head, ride my bike safely, go skating]
eyeglasses:
  size: 0.14
  also: [glasses, spectacles, reading glasses]
  uses: [see clearly, read small print, everything looks blurry, I cannot make out the words]
sunglasses:
  size: 0.14
  rare: true
  uses: [shield my eyes from the sun, it is too bright outside, drive into the glare,
    the sun makes me squint]
wristwatch:
  size: 0.08
  also: [watch, smartwatch]
  rare: true
  uses: [tell the time, count my steps, see if I am late]
jewelry:
  size: 0.08
  also: [jewellery, necklace, bracelet, earring]
  rare: true
  uses: [dress up for an evening, wear something precious, give as a gift]
umbrella:
  size: 0.85
  also: [brolly]
  uses: [stay dry in the rain, it is pouring outside, get some shade, go out in wet weather,
    avoid getting wet, it looks like rain]
keys:
  size: 0.09
  also: [keyring, keychain, car keys]
  uses: [unlock the door, start the car, lock up when I leave, get back into the house,
    I am locked out]
wallet:
  size: 0.11
  also: [billfold]
  uses: [pay for something, carry my cards and cash, find my id, go shopping, settle the bill,
    I owe someone money]
money:
  size: 0.14
  also: [cash, coin, banknote]
  rare: true
  uses: [pay for something, leave a tip, use the vending machine]
credit card:
  size: 0.085
  also: [bank card, debit card]
  kind: [card]
  rare: true
  uses: [pay without cash, buy something online, take out money]
passport:
  size: 0.125
  rare: true
  uses: [travel abroad, prove who I am, check in for a flight]
piggy bank:
  size: 0.16
  also: [money box]
  rare: true
  uses: [save coins, put money aside, find some change]
stroller:
  size: 1.0
  also: [pram, pushchair, buggy]
  rare: true
  uses: [take the baby for a walk, push a tired toddler, go out with an infant]
car seat:
  size: 0.65
  also: [carseat, child seat]
  rare: true
  uses: [drive with a baby, strap a child in, keep a toddler safe in the car]
playpen:
  size: 1.0
  rare: true
  uses: [keep a toddler safe, let the baby play, contain a crawling child]
pacifier:
  size: 0.05
  also: [soother]
  rare: true
  uses: [calm a crying baby, help a baby sleep, soothe an infant]
