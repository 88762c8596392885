# Screens, computers, sound and power. The keys are explained in docs/vocabulary.md.

tv:
  size: 1.0
  also: [television, tv screen, telly, flat screen]
  kind: [screen]
  flat: true
  uses: [watch a film, watch the news, see the match, I am bored, catch up on my show,
    play video games on it, unwind with a series]
monitor:
  size: 0.55
  also: [computer monitor, computer screen]
  kind: [screen]
  flat: true
  uses: [see my computer's display, work on a bigger screen, read a spreadsheet,
    plug in my laptop for a second screen, my screen is too small]
laptop:
  size: 0.34
  also: [notebook computer, macbook]
  kind: [computer]
  uses: [check my email, browse the internet, get some work done, join a video call, write a report,
    look something up online, order something from a website, edit a spreadsheet]
desktop computer:
  size: 0.45
  also: [computer tower, pc, tower, desktop, cpu]
  kind: [computer]
  uses: [run programs, do office work, play computer games, store my files, check my email,
    search the internet]
tablet:
  size: 0.24
  also: [ipad]
  kind: [electronics]
  uses: [browse the web on the sofa, watch videos, read an ebook, keep a child amused,
    look something up online, make a video call]
e reader:
  size: 0.17
  also: [kindle, ebook reader]
  kind: [electronics]
  rare: true
  uses: [read a novel, take many books on a trip, read in the dark]
keyboard:
  size: 0.43
  also: [computer keyboard]
  kind: [electronics]
  uses: [type a message, enter my password, write on the computer, type up my notes, write an email]
computer mouse:
  size: 0.11
  also: [mouse]
  kind: [electronics]
  uses: [click on things, move the cursor, scroll down a page, select and drag on the screen]
mouse pad:
  size: 0.25
  also: [mousepad, mouse mat]
  kind: [mat]
  rare: true
  uses: [make the mouse glide, rest my wrist, protect the desk]
mobile phone:
  size: 0.15
  also: [cell phone, smartphone, cellphone, iphone]
  kind: [phone]
  uses: [call someone, send a text, check my messages, take a photo, call for help,
    look something up, get directions, order a taxi]
telephone:
  size: 0.22
  also: [landline, desk phone]
  kind: [phone]
  uses: [make a call, ring reception, answer a call, call for help, talk to someone far away,
    phone a client, dial a number]
remote control:
  size: 0.18
  also: [remote, tv remote, clicker]
  kind: [electronics]
  uses: [change the channel, turn on the tv, turn the volume down, pause the film,
    the tv is too loud, switch to another programme]
game controller:
  size: 0.16
  also: [gamepad, controller, joystick]
  kind: [electronics]
  uses: [play a video game, control my character, play with a friend on the console]
game console:
  size: 0.32
  also: [console, xbox, playstation]
  kind: [electronics]
  uses: [play video games, have fun with friends, I am bored]
vr headset:
  size: 0.2
  also: [virtual reality headset]
  kind: [electronics]
  rare: true
  uses: [play in virtual reality, explore a 3d world, try a simulation]
headphones:
  size: 0.2
  also: [headset]
  kind: [electronics]
  uses: [listen to music privately, block out noise, take a call hands free,
    listen without disturbing anyone, shut out chatter so that I can focus, listen to a podcast]
earbuds:
  size: 0.06
  also: [earphones, airpods]
  kind: [headphones]
  rare: true
  uses: [listen to a podcast, have music while running, take a call on the move]
speaker:
  size: 0.3
  also: [loudspeaker, subwoofer]
  kind: [electronics]
  uses: [play music, make the sound louder, fill the room with sound, have music at a party,
    listen to my playlist, it is too quiet in here, dance to some songs]
soundbar:
  size: 0.9
  also: [sound bar]
  kind: [speaker]
  rare: true
  uses: [improve the tv's sound, hear dialogue clearly, play music]
smart speaker:
  size: 0.13
  also: [voice assistant]
  kind: [speaker]
  rare: true
  uses: [ask about the weather, play music by voice, set a timer hands free]
radio:
  size: 0.26
  kind: [electronics]
  rare: true
  uses: [listen to the news, tune in to a station, have some music on,
    hear the weather and traffic reports]
stereo:
  size: 0.42
  also: [hifi, sound system, cd player]
  kind: [electronics]
  rare: true
  uses: [play an album, listen to music, turn up the music]
record player:
  size: 0.42
  also: [turntable]
  kind: [electronics]
  rare: true
  uses: [play vinyl, listen to old records, put on an album]
amplifier:
  size: 0.45
  also: [amp]
  kind: [electronics]
  rare: true
  uses: [plug in an electric guitar, drive the speakers, play louder]
dvd player:
  size: 0.4
  also: [blu ray player]
  kind: [electronics]
  rare: true
  uses: [play a disc, watch a film, watch old home videos]
set top box:
  size: 0.26
  also: [cable box]
  kind: [electronics]
  rare: true
  uses: [receive tv channels, record a show, stream to the television]
cd case:
  size: 0.14
  also: [cd, dvd, dvd case]
  kind: [case]
  rare: true
  uses: [pick an album to play, choose a film, protect a disc]
vinyl record:
  size: 0.31
  also: [vinyl]
  rare: true
  uses: [play on the turntable, listen to an album, collect old music]
microphone:
  size: 0.2
  also: [mic]
  kind: [electronics]
  uses: [record my voice, be heard by the audience, sing karaoke, record a podcast,
    my voice is too quiet, give a speech to a large hall]
camera:
  size: 0.13
  kind: [electronics]
  uses: [take a photo, record a video, capture a memory, take pictures on holiday]
webcam:
  size: 0.09
  also: [web camera]
  kind: [camera]
  rare: true
  uses: [be seen on a video call, stream myself, join an online meeting,
    show my face in a remote meeting]
tripod:
  size: 1.3
  uses: [hold a camera steady, take a group photo, film without shaking]
studio light:
  size: 0.8
  also: [ring light, film light, softbox]
  kind: [light]
  rare: true
  uses: [light a photo shoot, look good on video, light a subject evenly]
projector:
  size: 0.32
  kind: [electronics]
  uses: [show my slides, give a presentation, watch a film on the wall,
    let the whole room see my screen]
projector screen:
  size: 2.0
  also: [projection screen]
  kind: [screen]
  flat: true
  rare: true
  uses: [project slides onto it, show a film to a room, give a presentation]
printer:
  size: 0.5
  kind: [machine, electronics]
  uses: [print a document, get a hard copy, print my boarding pass, put a report on paper]
copier:
  size: 1.1
  also: [photocopier, copy machine, xerox machine]
  kind: [printer]
  rare: true
  uses: [make copies, duplicate a handout, scan a stack of pages, print a document]
scanner:
  size: 0.45
  kind: [machine, electronics]
  rare: true
  uses: [scan a document, digitise old photos, turn a page into a pdf]
fax machine:
  size: 0.4
  also: [fax]
  kind: [machine]
  rare: true
  uses: [send a fax, receive a signed form, send a page over the phone line]
ink cartridge:
  size: 0.12
  also: [toner, toner cartridge]
  rare: true
  uses: [refill the printer, the print is faint, the printer is out of ink]
router:
  size: 0.22
  also: [modem, wifi router]
  kind: [electronics]
  uses: [connect to the internet, the wifi is down, restart the network, I cannot get online,
    the connection keeps dropping]
network switch:
  size: 0.4
  also: [ethernet switch]
  kind: [electronics]
  rare: true
  uses: [connect computers together, add network ports, wire up the office]
server rack:
  size: 1.9
  also: [server]
  kind: [rack]
  uses: [host a website, house network equipment, run the company's systems]
hard drive:
  size: 0.13
  also: [external drive, ssd]
  kind: [electronics]
  rare: true
  uses: [back up my files, store photos, my computer is out of space, keep my data from being lost]
usb stick:
  size: 0.05
  also: [flash drive, thumb drive, memory stick, usb drive]
  kind: [electronics]
  rare: true
  uses: [copy files to another computer, carry my slides, hand over some data,
    save a document to take with me]
docking station:
  size: 0.18
  also: [usb hub]
  kind: [electronics]
  rare: true
  uses: [connect my laptop to the monitors, get more ports, plug everything in at once]
laptop stand:
  size: 0.28
  also: [monitor stand]
  rare: true
  uses: [raise my screen, ease my neck at the desk, keep a laptop cool]
cable:
  size: 0.6
  also: [cord, wire, power cord]
  flat: true
  uses: [connect two devices, plug something in, carry power to a device,
    connect a computer to a display]
extension cord:
  size: 0.5
  also: [extension lead, cable reel]
  kind: [cable]
  rare: true
  uses: [reach a distant socket, run power across the room, the cord is too short,
    the plug will not reach]
power strip:
  size: 0.33
  also: [surge protector, power bar]
  uses: [plug in several things, I have run out of sockets, charge my devices,
    all the outlets are taken]
charger:
  size: 0.1
  also: [power adapter, phone charger, charging cable]
  uses: [charge my phone, my battery is dying, power my laptop, top up a device,
    my phone is almost out of power, my laptop has run flat]
power bank:
  size: 0.13
  also: [portable charger]
  kind: [charger]
  rare: true
  uses: [charge my phone on the go, get power away from a socket, my phone is dying on a trip]
battery:
  size: 0.05
  rare: true
  uses: [power the remote, replace a dead cell, make a toy work again, a gadget has stopped working,
    the torch has gone dim]
uninterruptible power supply:
  size: 0.4
  also: [backup battery]
  kind: [electronics]
  rare: true
  uses: [keep a computer on in a power cut, protect against outages, shut down safely]
baby monitor:
  size: 0.13
  kind: [electronics]
  rare: true
  uses: [hear if the baby wakes, watch the nursery, check on a sleeping child]
two way radio:
  size: 0.2
  also: [walkie talkie]
  kind: [electronics]
  rare: true
  uses: [talk to a coworker across the site, call the team without a phone,
    stay in touch in the warehouse, contact someone out of earshot]
drone:
  size: 0.4
  also: [quadcopter]
  kind: [electronics]
  rare: true
  uses: [film from the air, inspect a roof, fly something for fun]
