# Toys, games, music and sport. The keys are explained in docs/vocabulary.md.

toy:
  size: 0.2
  also: [plaything]
  uses: [keep a child amused, play with it, the kids are bored]
stuffed animal:
  size: 0.3
  also: [teddy bear, plush toy, teddy, soft toy, cuddly toy, stuffed toy, bear]
  kind: [toy]
  uses: [cuddle something soft, comfort a crying child, take to bed, give a child a present,
    my child cannot sleep without a toy]
doll:
  size: 0.3
  also: [action figure]
  kind: [toy]
  rare: true
  uses: [play make believe, dress it up, keep a child amused]
dollhouse:
  size: 0.6
  also: [doll's house]
  kind: [toy]
  rare: true
  uses: [play house, arrange tiny furniture, play with dolls]
toy car:
  size: 0.12
  also: [toy truck, toy train]
  kind: [toy]
  rare: true
  uses: [race across the floor, keep a child amused, play with vehicles]
building blocks:
  size: 0.2
  also: [lego, toy blocks]
  kind: [toy]
  rare: true
  uses: [build a tower, make a model, keep a child busy]
toy gun:
  size: 0.4
  also: [nerf gun, water pistol]
  kind: [toy]
  rare: true
  uses: [have a play fight, shoot foam darts, play outside]
rocking horse:
  size: 0.8
  kind: [toy]
  rare: true
  uses: [let a toddler ride, rock back and forth, play cowboys]
kite:
  size: 0.9
  kind: [toy]
  rare: true
  uses: [fly on a windy day, play in the park, have fun at the beach]
board game:
  size: 0.35
  kind: [game]
  rare: true
  uses: [play with the family, have a game night, pass a rainy afternoon]
chess set:
  size: 0.38
  also: [chessboard, chess board]
  kind: [game]
  rare: true
  uses: [play chess, challenge a friend, exercise my mind]
playing cards:
  size: 0.09
  also: [deck of cards]
  kind: [game]
  rare: true
  uses: [play poker, play solitaire, do a magic trick]
jigsaw puzzle:
  size: 0.35
  also: [puzzle]
  kind: [game]
  rare: true
  uses: [piece a picture together, pass a quiet evening, keep my mind busy]
dartboard:
  size: 0.45
  also: [dart board]
  kind: [game]
  flat: true
  rare: true
  uses: [play darts, practise my aim, play a pub game]
pool table:
  size: 2.3
  also: [billiard table, snooker table]
  kind: [game table]
  uses: [play pool, shoot some billiards, have a game with friends]
pool cue:
  size: 1.45
  also: [cue stick]
  rare: true
  uses: [strike a billiard ball, play pool, take a shot at snooker]
foosball table:
  size: 1.4
  also: [table football, foosball]
  kind: [game table]
  uses: [play table football, have a quick game at break, compete with coworkers]
ping pong table:
  size: 2.7
  also: [table tennis table]
  kind: [game table]
  uses: [play table tennis, have a rally with a friend, get moving at break]
air hockey table:
  size: 1.9
  kind: [game table]
  rare: true
  uses: [play air hockey, have a fast game, compete with a friend]
ping pong paddle:
  size: 0.26
  also: [table tennis bat, paddle]
  kind: [sports equipment]
  rare: true
  uses: [play table tennis, hit a ping pong ball, return a serve]
arcade machine:
  size: 1.7
  also: [pinball machine]
  kind: [machine]
  rare: true
  uses: [play a retro game, beat the high score, have fun at break]
piano:
  size: 1.5
  also: [grand piano, upright piano]
  kind: [instrument]
  uses: [play music, practise my scales, accompany a singer, play a tune]
keyboard piano:
  size: 1.1
  also: [electric piano, synthesizer, digital piano]
  kind: [piano]
  rare: true
  uses: [practise piano with headphones, compose music, play a tune]
guitar:
  size: 1.0
  also: [electric guitar, acoustic guitar, bass guitar]
  kind: [instrument]
  uses: [play a song, strum some chords, make music, play in a band, practise an instrument]
ukulele:
  size: 0.55
  kind: [instrument]
  rare: true
  uses: [strum a simple tune, learn a first instrument, sing along]
violin:
  size: 0.6
  also: [fiddle]
  kind: [instrument]
  rare: true
  uses: [play classical music, practise with a bow, play in an orchestra]
cello:
  size: 1.2
  kind: [instrument]
  rare: true
  uses: [play deep notes, play in a quartet, practise with a bow]
drum kit:
  size: 1.4
  also: [drum set, drums]
  kind: [instrument]
  rare: true
  uses: [play a beat, keep time for a band, make some noise]
trumpet:
  size: 0.5
  kind: [instrument]
  rare: true
  uses: [play a fanfare, play jazz, play in a brass band]
saxophone:
  size: 0.7
  also: [sax]
  kind: [instrument]
  rare: true
  uses: [play jazz, play a solo, practise a wind instrument]
flute:
  size: 0.66
  kind: [instrument]
  rare: true
  uses: [play a melody, practise a wind instrument, play in an orchestra]
guitar case:
  size: 1.1
  also: [instrument case]
  kind: [case]
  rare: true
  uses: [carry my guitar, protect an instrument, go to a gig]
music stand:
  size: 1.1
  rare: true
  uses: [hold sheet music, read a score while playing, practise with my hands free]
sheet music:
  size: 0.3
  also: [music book]
  rare: true
  uses: [learn a new piece, read the notes, follow a score]
metronome:
  size: 0.2
  rare: true
  uses: [keep time, practise at a steady tempo, count the beat]
ball:
  size: 0.2
  also: [sports ball]
  kind: [toy]
  uses: [play catch, kick it around, play with the dog, play outside]
soccer ball:
  size: 0.22
  also: [football]
  kind: [ball]
  rare: true
  uses: [play football, practise shooting goals, have a kickabout]
basketball:
  size: 0.24
  kind: [ball]
  rare: true
  uses: [shoot hoops, practise dribbling, play a game on the court]
tennis ball:
  size: 0.07
  kind: [ball]
  rare: true
  uses: [play tennis, throw for the dog, massage a sore muscle]
tennis racket:
  size: 0.68
  also: [racket, racquet, badminton racket]
  kind: [sports equipment]
  rare: true
  uses: [play tennis, hit a ball over the net, practise my serve]
baseball bat:
  size: 0.8
  also: [bat, cricket bat]
  kind: [sports equipment]
  rare: true
  uses: [hit a ball, play baseball, practise batting]
baseball glove:
  size: 0.28
  kind: [sports equipment]
  rare: true
  uses: [catch a baseball, play catch, field a ball]
hockey stick:
  size: 1.4
  kind: [sports equipment]
  rare: true
  uses: [play hockey, shoot a puck, practise passing]
golf bag:
  size: 1.0
  also: [golf clubs]
  kind: [sports equipment, bag]
  rare: true
  uses: [play a round of golf, carry my clubs, practise my swing]
frisbee:
  size: 0.25
  kind: [toy]
  rare: true
  uses: [throw in the park, play with the dog, play on the beach]
skateboard:
  size: 0.8
  kind: [sports equipment]
  rare: true
  uses: [skate to school, practise tricks, ride in the skate park]
roller skates:
  size: 0.3
  also: [ice skates, skates]
  kind: [sports equipment]
  rare: true
  uses: [go skating, glide around the rink, get exercise outdoors]
skis:
  size: 1.7
  kind: [sports equipment]
  rare: true
  uses: [go skiing, get down a snowy slope, take a winter holiday]
snowboard:
  size: 1.5
  kind: [sports equipment]
  rare: true
  uses: [ride down the mountain, go snowboarding, enjoy the snow]
surfboard:
  size: 2.0
  kind: [sports equipment]
  rare: true
  uses: [catch waves, go surfing, paddle out to sea]
fishing rod:
  size: 1.8
  also: [fishing pole]
  kind: [sports equipment]
  rare: true
  uses: [go fishing, catch a fish, cast a line]
tent:
  size: 2.0
  rare: true
  uses: [go camping, sleep outdoors, shelter from the weather]
binoculars:
  size: 0.17
  rare: true
  uses: [watch birds, see something far away, get a closer view]
bicycle:
  size: 1.7
  also: [bike]
  kind: [vehicle]
  uses: [ride to work, get some exercise outdoors, get around town, go for a ride,
    travel without a car]
bike pump:
  size: 0.6
  also: [bicycle pump, air pump]
  kind: [pump]
  rare: true
  uses: [pump up a tyre, my bike has a flat, inflate a ball, my tyres are soft]
scooter:
  size: 1.05
  also: [kick scooter, electric scooter]
  kind: [vehicle]
  rare: true
  uses: [ride a short way, get to the station, zip around town]
hoverboard:
  size: 0.62
  kind: [vehicle]
  rare: true
  uses: [glide around, ride for fun, practise my balance]
dumbbell:
  size: 0.28
  also: [dumbell, hand weight]
  kind: [exercise equipment]
  uses: [lift weights, build my arm muscles, work out, get stronger, do strength training]
kettlebell:
  size: 0.26
  kind: [exercise equipment]
  rare: true
  uses: [do swings, train my whole body, get stronger]
barbell:
  size: 1.9
  kind: [exercise equipment]
  rare: true
  uses: [lift heavy weights, do squats, do a deadlift]
weight plate:
  size: 0.35
  also: [dumbbell plate]
  kind: [exercise equipment]
  rare: true
  uses: [load the bar, make a lift heavier, train for strength]
weight bench:
  size: 1.2
  kind: [exercise equipment, bench]
  rare: true
  uses: [do a bench press, lie back to lift, train my chest]
treadmill:
  size: 1.7
  also: [running machine]
  kind: [exercise machine]
  uses: [go for a run indoors, do some cardio, walk when it is raining, burn calories,
    get some exercise, get my steps in]
exercise bike:
  size: 1.2
  also: [stationary bike, spin bike]
  kind: [exercise machine]
  rare: true
  uses: [cycle indoors, do some cardio, train my legs]
elliptical machine:
  size: 1.8
  also: [elliptical, cross trainer]
  kind: [exercise machine]
  rare: true
  uses: [do cardio that spares my knees, burn calories, warm up]
rowing machine:
  size: 2.1
  also: [rower]
  kind: [exercise machine]
  rare: true
  uses: [row indoors, train my back, get a full body workout]
yoga mat:
  size: 0.65
  also: [exercise mat]
  kind: [mat, exercise equipment]
  rare: true
  uses: [do yoga, stretch on the floor, do sit ups, meditate, exercise on the floor,
    loosen my stiff back]
exercise ball:
  size: 0.65
  also: [yoga ball, gym ball]
  kind: [ball, exercise equipment]
  rare: true
  uses: [train my core, practise balance, sit actively]
foam roller:
  size: 0.4
  kind: [exercise equipment]
  rare: true
  uses: [loosen sore muscles, recover after a workout, roll out my back]
jump rope:
  size: 0.3
  also: [skipping rope]
  kind: [exercise equipment]
  rare: true
  uses: [skip for fitness, warm up, raise my heart rate]
resistance band:
  size: 0.4
  also: [exercise band]
  kind: [exercise equipment]
  rare: true
  uses: [stretch against tension, do physiotherapy, work out while travelling]
punching bag:
  size: 1.1
  also: [punch bag]
  kind: [exercise equipment]
  rare: true
  uses: [practise boxing, let out my anger, get a hard workout]
