# Wider words. They take in the things of their kind, and name an object when no kind is sure.
# The keys are explained in docs/reference/formats.md.

furniture:
  size: 1.2
  spoken: true
  uses: [furnish a room, make a room liveable, fill an empty flat]
seat:
  size: 0.8
  also: [seating]
  kind: [furniture]
  spoken: true
  uses: [sit down, rest my legs, take the weight off my feet]
game table:
  size: 2.0
  also: [games table]
  kind: [table]
  spoken: true
  uses: [play a game, have fun at break, compete with friends]
rack:
  size: 1.0
  spoken: true
  uses: [hang things up, store things in order, keep things off the floor]
container:
  size: 0.35
  also: [receptacle]
  spoken: true
  uses: [put things in it, hold something, store things]
food container:
  size: 0.25
  kind: [container]
  spoken: true
  uses: [store leftovers, keep food fresh, carry a meal]
bin:
  size: 0.5
  kind: [container]
  spoken: true
  uses: [throw something in it, collect things, keep things together]
carton:
  size: 0.3
  kind: [container]
  spoken: true
  uses: [pack goods, hold a drink, ship something]
case:
  size: 0.45
  kind: [container]
  spoken: true
  uses: [protect what is inside, carry equipment, keep a set together]
tank:
  size: 1.0
  kind: [container]
  spoken: true
  uses: [hold a lot of liquid, store gas, keep a reserve]
pot:
  size: 0.26
  kind: [container]
  spoken: true
  uses: [cook something in it, hold a liquid, grow a plant in it]
pan:
  size: 0.4
  kind: [cookware]
  spoken: true
  uses: [fry something, cook on the stove, heat up food]
dish:
  size: 0.22
  also: [crockery, tableware]
  spoken: true
  uses: [serve food, eat from it, set the table]
cookware:
  size: 0.3
  spoken: true
  uses: [cook a meal, heat food, prepare dinner]
utensil:
  size: 0.25
  also: [kitchen utensil]
  spoken: true
  uses: [prepare food, serve a dish, help with the cooking]
cutlery:
  size: 0.2
  also: [silverware, flatware]
  kind: [utensil]
  spoken: true
  uses: [eat a meal, set the table, cut and pick up food]
food:
  size: 0.18
  also: [groceries]
  spoken: true
  uses: [I am hungry, have something to eat, make a meal]
fruit:
  size: 0.1
  kind: [food]
  spoken: true
  uses: [have a healthy snack, get some vitamins, eat something fresh]
vegetable:
  size: 0.15
  also: [veggie]
  kind: [food]
  spoken: true
  uses: [cook something healthy, make a salad, make soup]
snack:
  size: 0.15
  kind: [food]
  spoken: true
  uses: [have a quick bite, I am peckish, eat between meals]
seasoning:
  size: 0.13
  also: [condiment]
  kind: [food]
  spoken: true
  uses: [add flavour, season a dish, this tastes bland]
drink:
  size: 0.2
  also: [beverage]
  spoken: true
  uses: [I am thirsty, have something to drink, offer a guest refreshment]
machine:
  size: 0.8
  spoken: true
  uses: [do a job for me, save manual work, run a process]
appliance:
  size: 0.6
  kind: [machine]
  spoken: true
  uses: [help with the housework, save time in the home, do a chore]
electronics:
  size: 0.3
  also: [electronic device, device, gadget]
  spoken: true
  uses: [plug it in and use it, stay connected, use technology]
computer:
  size: 0.4
  kind: [electronics]
  spoken: true
  uses: [go online, check my email, do some work]
phone:
  size: 0.18
  kind: [electronics]
  spoken: true
  uses: [make a call, talk to someone far away, call for help]
screen:
  size: 0.7
  also: [display]
  spoken: true
  uses: [watch something, show a picture, see what is playing]
light:
  size: 0.4
  also: [lighting]
  spoken: true
  uses: [light up the room, it is too dark, see better]
switch:
  size: 0.09
  spoken: true
  uses: [turn something on, turn something off, cut the power]
alarm:
  size: 0.14
  spoken: true
  uses: [warn of danger, get attention, sound an alert]
board:
  size: 1.3
  spoken: true
  uses: [write something up, show information, pin things up]
panel:
  size: 0.8
  spoken: true
  uses: [cover an opening, hold controls, close off a space]
rail:
  size: 1.0
  spoken: true
  uses: [hold on to it, hang things from it, guard an edge]
bar:
  size: 0.7
  spoken: true
  uses: [hold on to it, hang something over it, steady myself]
rod:
  size: 1.0
  also: [pole]
  spoken: true
  uses: [hang things from it, prop something up, reach something far]
tube:
  size: 0.6
  spoken: true
  uses: [carry something rolled up, let something flow through, hold a sample]
pump:
  size: 0.4
  spoken: true
  uses: [move air or liquid, inflate something, drain water]
mat:
  size: 0.8
  spoken: true
  uses: [stand on it, protect a surface, keep from slipping]
bedding:
  size: 1.6
  also: [bed linen, bedclothes]
  spoken: true
  uses: [make the bed, sleep warmly, put up a guest]
decoration:
  size: 0.4
  also: [ornament, decor]
  spoken: true
  uses: [make the room look nice, add some character, decorate for an occasion]
dispenser:
  size: 0.3
  spoken: true
  uses: [take a little at a time, keep supplies handy, get a refill]
soap:
  size: 0.13
  spoken: true
  uses: [wash my hands, get clean, remove grease]
toiletry:
  size: 0.16
  also: [bath product]
  spoken: true
  uses: [wash and groom, get ready in the morning, freshen up]
cleaning product:
  size: 0.26
  also: [cleaner, cleaning supplies]
  spoken: true
  uses: [clean the house, remove dirt, disinfect a surface]
scale:
  size: 0.32
  spoken: true
  uses: [weigh something, check my weight, find out how heavy it is]
card:
  size: 0.1
  spoken: true
  uses: [carry some details, show or hand to someone, write a short note]
stationery:
  size: 0.14
  also: [office supplies]
  spoken: true
  uses: [do paperwork, write and file things, stock my desk]
tool:
  size: 0.25
  spoken: true
  uses: [fix something, do a repair, build something]
power tool:
  size: 0.3
  kind: [tool]
  spoken: true
  uses: [do a building job faster, cut or drill, renovate a room]
fastener:
  size: 0.05
  spoken: true
  uses: [join two parts, fix something in place, hold things together]
lab equipment:
  size: 0.35
  also: [apparatus]
  spoken: true
  uses: [run an experiment, analyse a sample, take a measurement]
glassware:
  size: 0.16
  kind: [container, lab equipment]
  spoken: true
  uses: [hold chemicals, run a reaction, measure liquids]
safety equipment:
  size: 0.35
  also: [protective equipment, ppe]
  spoken: true
  uses: [stay safe at work, avoid an injury, guard against a hazard]
packaging:
  size: 0.4
  also: [packing material]
  spoken: true
  uses: [pack an order, protect goods in transit, prepare a parcel]
vehicle:
  size: 2.0
  spoken: true
  uses: [get somewhere, carry a load, travel faster than walking]
animal:
  size: 0.5
  spoken: true
  uses: [look after it, feed it, watch it play]
pet:
  size: 0.5
  kind: [animal]
  spoken: true
  uses: [have some company, play with it, feed it]
game:
  size: 0.35
  spoken: true
  uses: [have some fun, play with friends, pass the time]
instrument:
  size: 0.9
  also: [musical instrument]
  spoken: true
  uses: [play music, practise a piece, perform a song]
sports equipment:
  size: 0.7
  also: [sports gear]
  spoken: true
  uses: [play a sport, get some exercise, train for a match]
exercise equipment:
  size: 0.7
  also: [gym equipment]
  spoken: true
  uses: [work out, get fit, get stronger]
exercise machine:
  size: 1.7
  kind: [exercise equipment, machine]
  spoken: true
  uses: [do some cardio, work out indoors, burn calories]
