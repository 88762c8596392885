# Toys, games, music and sport. The keys are explained in docs/reference/formats.md.

toy:
  size: 0.2
  also: [plaything]
  uses: [keep a child amused, play with it, the kids are bored, entertain a restless toddler,
    find something for playtime, distract a fussy little one, the grandchildren are coming to play,
    bring something to a playdate]
stuffed animal:
  size: 0.3
  also: [teddy bear, plush toy, teddy, soft toy, cuddly toy, stuffed toy, bear]
  kind: [toy]
  uses: [cuddle something soft, comfort a crying child, take to bed, give a child a present,
    my child cannot sleep without a toy, my toddler wants something to hug,
    my little one is scared at bedtime, snuggle up with a furry friend, have a teddy bears' picnic,
    soothe a homesick child]
doll:
  size: 0.3
  also: [action figure]
  kind: [toy]
  rare: true
  uses: [play make believe, dress it up, keep a child amused, have a pretend tea party,
    play mummies and daddies, act out superhero stories]
dollhouse:
  size: 0.6
  also: [doll's house]
  kind: [toy]
  rare: true
  uses: [play house, arrange tiny furniture, play with dolls, give the dolls a home,
    decorate miniature rooms]
toy car:
  size: 0.12
  also: [toy truck, toy train]
  kind: [toy]
  rare: true
  uses: [race across the floor, keep a child amused, play with vehicles,
    my toddler loves trucks and diggers, push something along a play track]
building blocks:
  size: 0.2
  also: [lego, toy blocks]
  kind: [toy]
  rare: true
  uses: [build a tower, make a model, keep a child busy, stack bricks with a toddler,
    snap together a castle or spaceship]
toy gun:
  size: 0.4
  also: [nerf gun, water pistol]
  kind: [toy]
  rare: true
  uses: [have a play fight, shoot foam darts, play outside, have a water fight,
    play cops and robbers]
rocking horse:
  size: 0.8
  kind: [toy]
  rare: true
  uses: [let a toddler ride, rock back and forth, play cowboys,
    give a little one a pretend pony ride, gallop in the nursery]
kite:
  size: 0.9
  kind: [toy]
  rare: true
  uses: [fly on a windy day, play in the park, have fun at the beach,
    send something soaring on a string, make the most of a breeze]
board game:
  size: 0.35
  kind: [game]
  rare: true
  uses: [play with the family, have a game night, pass a rainy afternoon, play monopoly or scrabble,
    entertain guests without screens, roll dice around the table]
chess set:
  size: 0.38
  also: [chessboard, chess board]
  kind: [game]
  rare: true
  uses: [play chess, challenge a friend, exercise my mind, practise openings and checkmates,
    play a strategy game for two]
playing cards:
  size: 0.09
  also: [deck of cards]
  kind: [game]
  rare: true
  uses: [play poker, play solitaire, do a magic trick, deal a hand of rummy or bridge,
    play snap or go fish, shuffle up for blackjack]
jigsaw puzzle:
  size: 0.35
  also: [puzzle]
  kind: [game]
  rare: true
  uses: [piece a picture together, pass a quiet evening, keep my mind busy,
    fit a thousand pieces together, have a calm screen free hobby]
dartboard:
  size: 0.45
  also: [dart board]
  kind: [game]
  flat: true
  rare: true
  uses: [play darts, practise my aim, play a pub game, hit the bullseye, throw a round of 501]
pool table:
  size: 2.3
  also: [billiard table, snooker table]
  kind: [game table]
  uses: [play pool, shoot some billiards, have a game with friends, rack up for eight ball,
    pot a few balls, play a frame of snooker]
pool cue:
  size: 1.45
  also: [cue stick]
  rare: true
  uses: [strike a billiard ball, play pool, take a shot at snooker, chalk up and break,
    pot the black]
foosball table:
  size: 1.4
  also: [table football, foosball]
  kind: [game table]
  uses: [play table football, have a quick game at break, compete with coworkers,
    spin the rods and score a goal, play table soccer two against two]
ping pong table:
  size: 2.7
  also: [table tennis table]
  kind: [game table]
  uses: [play table tennis, have a rally with a friend, get moving at break,
    hold an office ping pong tournament, practise my topspin and backhand]
air hockey table:
  size: 1.9
  kind: [game table]
  rare: true
  uses: [play air hockey, have a fast game, compete with a friend, knock a puck back and forth,
    play a two player arcade game]
ping pong paddle:
  size: 0.26
  also: [table tennis bat, paddle]
  kind: [sports equipment]
  rare: true
  uses: [play table tennis, hit a ping pong ball, return a serve, put spin on a serve,
    join a game of ping pong doubles]
arcade machine:
  size: 1.7
  also: [pinball machine]
  kind: [machine]
  rare: true
  uses: [play a retro game, beat the high score, have fun at break, play pac man or space invaders,
    have a go at pinball]
piano:
  size: 1.5
  also: [grand piano, upright piano]
  kind: [instrument]
  uses: [play music, practise my scales, accompany a singer, play a tune,
    play some chopin or beethoven, tinkle the ivories, gather round to sing carols,
    prepare for my music lesson, pick out a melody on the keys]
keyboard piano:
  size: 1.1
  also: [electric piano, synthesizer, digital piano]
  kind: [piano]
  rare: true
  uses: [practise piano with headphones, compose music, play a tune, record a midi track,
    play synth sounds in a band]
guitar:
  size: 1.0
  also: [electric guitar, acoustic guitar, bass guitar]
  kind: [instrument]
  uses: [play a song, strum some chords, make music, play in a band, practise an instrument,
    learn a rock riff, lead a campfire singalong, jam with friends, write a song with chords,
    go busking]
ukulele:
  size: 0.55
  kind: [instrument]
  rare: true
  uses: [strum a simple tune, learn a first instrument, sing along, play hawaiian songs,
    teach a child easy chords]
violin:
  size: 0.6
  also: [fiddle]
  kind: [instrument]
  rare: true
  uses: [play classical music, practise with a bow, play in an orchestra, play a folk jig,
    rehearse with the string section]
cello:
  size: 1.2
  kind: [instrument]
  rare: true
  uses: [play deep notes, play in a quartet, practise with a bow, play a bach suite,
    bow the bass line]
drum kit:
  size: 1.4
  also: [drum set, drums]
  kind: [instrument]
  rare: true
  uses: [play a beat, keep time for a band, make some noise, practise rhythms and fills,
    bash out some percussion]
trumpet:
  size: 0.5
  kind: [instrument]
  rare: true
  uses: [play a fanfare, play jazz, play in a brass band, sound a bugle call,
    blow a horn in a marching band]
saxophone:
  size: 0.7
  also: [sax]
  kind: [instrument]
  rare: true
  uses: [play jazz, play a solo, practise a wind instrument, improvise some blues,
    play a reed instrument in a big band]
flute:
  size: 0.66
  kind: [instrument]
  rare: true
  uses: [play a melody, practise a wind instrument, play in an orchestra, play a high woodwind part,
    rehearse for the school wind band]
guitar case:
  size: 1.1
  also: [instrument case]
  kind: [case]
  rare: true
  uses: [carry my guitar, protect an instrument, go to a gig, take my instrument on tour,
    keep my guitar from getting knocked]
music stand:
  size: 1.1
  rare: true
  uses: [hold sheet music, read a score while playing, practise with my hands free,
    my score keeps falling over, prop up my part at rehearsal]
sheet music:
  size: 0.3
  also: [music book]
  rare: true
  uses: [learn a new piece, read the notes, follow a score, practise sight reading,
    I forgot how the piece goes]
metronome:
  size: 0.2
  rare: true
  uses: [keep time, practise at a steady tempo, count the beat, I keep rushing the rhythm,
    set the beats per minute]
ball:
  size: 0.2
  also: [sports ball]
  kind: [toy]
  uses: [play catch, kick it around, play with the dog, play outside,
    throw something back and forth, play fetch in the yard, bounce something in the playground,
    play dodgeball, let the kids burn off energy]
soccer ball:
  size: 0.22
  also: [football]
  kind: [ball]
  rare: true
  uses: [play football, practise shooting goals, have a kickabout, take some penalties,
    play five a side in the park]
basketball:
  size: 0.24
  kind: [ball]
  rare: true
  uses: [shoot hoops, practise dribbling, play a game on the court, practise free throws and layups,
    play one on one]
tennis ball:
  size: 0.07
  kind: [ball]
  rare: true
  uses: [play tennis, throw for the dog, massage a sore muscle, have something to serve and volley,
    play fetch with the puppy]
tennis racket:
  size: 0.68
  also: [racket, racquet, badminton racket]
  kind: [sports equipment]
  rare: true
  uses: [play tennis, hit a ball over the net, practise my serve, play badminton or squash,
    book a court for doubles]
baseball bat:
  size: 0.8
  also: [bat, cricket bat]
  kind: [sports equipment]
  rare: true
  uses: [hit a ball, play baseball, practise batting, hit a home run, play cricket or rounders]
baseball glove:
  size: 0.28
  kind: [sports equipment]
  rare: true
  uses: [catch a baseball, play catch, field a ball, go to little league practice,
    catch a softball pitch]
hockey stick:
  size: 1.4
  kind: [sports equipment]
  rare: true
  uses: [play hockey, shoot a puck, practise passing, take a slap shot, join a game on the ice]
golf bag:
  size: 1.0
  also: [golf clubs]
  kind: [sports equipment, bag]
  rare: true
  uses: [play a round of golf, carry my clubs, practise my swing, go to the driving range,
    tee off for eighteen holes]
frisbee:
  size: 0.25
  kind: [toy]
  rare: true
  uses: [throw in the park, play with the dog, play on the beach, toss a flying disc,
    play ultimate on the grass]
skateboard:
  size: 0.8
  kind: [sports equipment]
  rare: true
  uses: [skate to school, practise tricks, ride in the skate park, learn an ollie or kickflip,
    ride the half pipe]
roller skates:
  size: 0.3
  also: [ice skates, skates]
  kind: [sports equipment]
  rare: true
  uses: [go skating, glide around the rink, get exercise outdoors, go to the ice rink,
    go rollerblading along the promenade]
skis:
  size: 1.7
  kind: [sports equipment]
  rare: true
  uses: [go skiing, get down a snowy slope, take a winter holiday, hit the slopes in the alps,
    glide cross country over snow]
snowboard:
  size: 1.5
  kind: [sports equipment]
  rare: true
  uses: [ride down the mountain, go snowboarding, enjoy the snow, carve through fresh powder,
    do jumps in the snow park]
surfboard:
  size: 2.0
  kind: [sports equipment]
  rare: true
  uses: [catch waves, go surfing, paddle out to sea, the swell is good today,
    ride the breakers at the beach]
fishing rod:
  size: 1.8
  also: [fishing pole]
  kind: [sports equipment]
  rare: true
  uses: [go fishing, catch a fish, cast a line, spend a day angling at the lake, reel in a trout]
tent:
  size: 2.0
  rare: true
  uses: [go camping, sleep outdoors, shelter from the weather, stay overnight at a festival,
    pitch up at the campsite]
binoculars:
  size: 0.17
  rare: true
  uses: [watch birds, see something far away, get a closer view, spot wildlife in the distance,
    see the stage from the back row, watch ships from the shore]
bicycle:
  size: 1.7
  also: [bike]
  kind: [vehicle]
  uses: [ride to work, get some exercise outdoors, get around town, go for a ride,
    travel without a car, cycle to the shops, pedal along a trail, commute without using petrol,
    go cycling at the weekend, it is too far to walk]
bike pump:
  size: 0.6
  also: [bicycle pump, air pump]
  kind: [pump]
  rare: true
  uses: [pump up a tyre, my bike has a flat, inflate a ball, my tyres are soft,
    the football has gone soft, put air in after a puncture, blow up an air bed]
scooter:
  size: 1.05
  also: [kick scooter, electric scooter]
  kind: [vehicle]
  rare: true
  uses: [ride a short way, get to the station, zip around town, let my kid scoot to school,
    cover the last mile of my commute]
hoverboard:
  size: 0.62
  kind: [vehicle]
  rare: true
  uses: [glide around, ride for fun, practise my balance, roll along on a self balancing board,
    ride hands free on two wheels]
dumbbell:
  size: 0.28
  also: [dumbell, hand weight]
  kind: [exercise equipment]
  uses: [lift weights, build my arm muscles, work out, get stronger, do strength training,
    do bicep curls, tone my arms, pump some iron at home, do a shoulder press,
    bulk up my upper body]
kettlebell:
  size: 0.26
  kind: [exercise equipment]
  rare: true
  uses: [do swings, train my whole body, get stronger, do a crossfit circuit, do goblet squats]
barbell:
  size: 1.9
  kind: [exercise equipment]
  rare: true
  uses: [lift heavy weights, do squats, do a deadlift, train for powerlifting,
    practise the clean and jerk]
weight plate:
  size: 0.35
  also: [dumbbell plate]
  kind: [exercise equipment]
  rare: true
  uses: [load the bar, make a lift heavier, train for strength, add ten kilos to my lift,
    the bar is too light]
weight bench:
  size: 1.2
  kind: [exercise equipment, bench]
  rare: true
  uses: [do a bench press, lie back to lift, train my chest, work my pecs, do incline presses]
treadmill:
  size: 1.7
  also: [running machine]
  kind: [exercise machine]
  uses: [go for a run indoors, do some cardio, walk when it is raining, burn calories,
    get some exercise, get my steps in, go jogging without leaving home,
    train for a marathon in winter, lose weight by walking, run sprint intervals,
    it is too icy to jog outside]
exercise bike:
  size: 1.2
  also: [stationary bike, spin bike]
  kind: [exercise machine]
  rare: true
  uses: [cycle indoors, do some cardio, train my legs, do a spin class at home,
    pedal while watching tv]
elliptical machine:
  size: 1.8
  also: [elliptical, cross trainer]
  kind: [exercise machine]
  rare: true
  uses: [do cardio that spares my knees, burn calories, warm up, get a low impact workout,
    work arms and legs with a gliding stride]
rowing machine:
  size: 2.1
  also: [rower]
  kind: [exercise machine]
  rare: true
  uses: [row indoors, train my back, get a full body workout, do two thousand metres on the erg,
    train for the boat race]
yoga mat:
  size: 0.65
  also: [exercise mat]
  kind: [mat, exercise equipment]
  rare: true
  uses: [do yoga, stretch on the floor, do sit ups, meditate, exercise on the floor,
    loosen my stiff back, do pilates at home, hold a plank or do push ups,
    the floor is too hard for my knees]
exercise ball:
  size: 0.65
  also: [yoga ball, gym ball]
  kind: [ball, exercise equipment]
  rare: true
  uses: [train my core, practise balance, sit actively, bounce gently during pregnancy,
    do stability crunches]
foam roller:
  size: 0.4
  kind: [exercise equipment]
  rare: true
  uses: [loosen sore muscles, recover after a workout, roll out my back,
    my calves and hamstrings are tight, work out a muscle knot]
jump rope:
  size: 0.3
  also: [skipping rope]
  kind: [exercise equipment]
  rare: true
  uses: [skip for fitness, warm up, raise my heart rate, play skipping in the playground,
    practise double unders]
resistance band:
  size: 0.4
  also: [exercise band]
  kind: [exercise equipment]
  rare: true
  uses: [stretch against tension, do physiotherapy, work out while travelling,
    rehab an injured shoulder, strengthen my glutes without weights]
punching bag:
  size: 1.1
  also: [punch bag]
  kind: [exercise equipment]
  rare: true
  uses: [practise boxing, let out my anger, get a hard workout, I want to hit something,
    train kickboxing jabs and hooks]
compass:
  size: 0.08
  spoken: true
  uses: [find which way is north, take a bearing on a hike, I am lost in the woods]
whistle:
  size: 0.05
  spoken: true
  uses: [referee a match, signal for rescue in the hills, get the attention of the playground]
life jacket:
  size: 0.6
  also: [life vest]
  kind: [safety equipment]
  spoken: true
  uses: [stay afloat if I fall overboard, go kayaking or sailing safely,
    keep a weak swimmer from drowning]
sled:
  size: 1.0
  also: [sledge, toboggan]
  kind: [toy]
  spoken: true
  uses: [slide down a snowy hill, pull the kids through the snow, have fun on a snow day]
trampoline:
  size: 3.0
  kind: [sports equipment]
  spoken: true
  uses: [let the kids bounce in the garden, jump up and down for fun, practise somersaults]
