# Screens, computers, sound and power. The keys are explained in docs/reference/formats.md.

tv:
  size: 1.0
  also: [television, tv screen, telly, flat screen]
  kind: [screen]
  flat: true
  uses: [watch a film, watch the news, see the match, I am bored, catch up on my show,
    play video games on it, unwind with a series, see what is on tonight, binge a box set,
    put cartoons on for the kids, the football is about to kick off, have a movie night at home,
    stream something on netflix]
monitor:
  size: 0.55
  also: [computer monitor, computer screen]
  kind: [screen]
  flat: true
  uses: [see my computer's display, work on a bigger screen, read a spreadsheet,
    plug in my laptop for a second screen, my screen is too small, put two windows side by side,
    hook up an hdmi display, see my code on a large display, extend my desktop,
    my computer has nothing to display on]
laptop:
  size: 0.34
  also: [notebook computer, macbook]
  kind: [computer]
  uses: [check my email, browse the internet, get some work done, join a video call, write a report,
    look something up online, order something from a website, edit a spreadsheet,
    work from home or a cafe, update my cv or resume, finish an essay before the deadline,
    do my online banking, prepare slides for tomorrow, write some code,
    book flights and hotels online]
desktop computer:
  size: 0.45
  also: [computer tower, pc, tower, desktop, cpu]
  kind: [computer]
  uses: [run programs, do office work, play computer games, store my files, check my email,
    search the internet, edit video on a powerful machine, install some software,
    log in at my workstation, render graphics or crunch data, run a demanding simulation]
tablet:
  size: 0.24
  also: [ipad]
  kind: [electronics]
  uses: [browse the web on the sofa, watch videos, read an ebook, keep a child amused,
    look something up online, make a video call, draw with a stylus, play touchscreen games,
    use apps on a bigger touchscreen, watch a show in bed, facetime the grandchildren]
e reader:
  size: 0.17
  also: [kindle, ebook reader]
  kind: [electronics]
  rare: true
  uses: [read a novel, take many books on a trip, read in the dark, download a new bestseller,
    read ebooks with larger type, carry a whole library in my bag]
keyboard:
  size: 0.43
  also: [computer keyboard]
  kind: [electronics]
  uses: [type a message, enter my password, write on the computer, type up my notes, write an email,
    key in some data, press a shortcut, practise touch typing, some keys have stopped typing,
    enter text and commands]
computer mouse:
  size: 0.11
  also: [mouse]
  kind: [electronics]
  uses: [click on things, move the cursor, scroll down a page, select and drag on the screen,
    the trackpad is awkward, double click an icon, move the pointer on the screen,
    right click to open a menu, aim in a computer game]
mouse pad:
  size: 0.25
  also: [mousepad, mouse mat]
  kind: [mat]
  rare: true
  uses: [make the mouse glide, rest my wrist, protect the desk, the cursor jumps on a glass desk,
    get smoother tracking for gaming]
mobile phone:
  size: 0.15
  also: [cell phone, smartphone, cellphone, iphone]
  kind: [phone]
  uses: [call someone, send a text, check my messages, take a photo, call for help,
    look something up, get directions, order a taxi, ring my mum, take a selfie,
    scroll through social media, text to say I am running late, dial 999 or 911 for an ambulance,
    order a takeaway on an app, scan a qr code]
telephone:
  size: 0.22
  also: [landline, desk phone]
  kind: [phone]
  uses: [make a call, ring reception, answer a call, call for help, talk to someone far away,
    phone a client, dial a number, ring the doctor for an appointment,
    transfer a caller to an extension, listen to my voicemail, call room service,
    dial in to a conference call]
remote control:
  size: 0.18
  also: [remote, tv remote, clicker]
  kind: [electronics]
  uses: [change the channel, turn on the tv, turn the volume down, pause the film,
    the tv is too loud, switch to another programme, mute the adverts or commercials,
    I cannot hear the television, flick through channels from the couch, switch on the subtitles,
    rewind or fast forward the show, turn off the telly without getting up]
game controller:
  size: 0.16
  also: [gamepad, controller, joystick]
  kind: [electronics]
  uses: [play a video game, control my character, play with a friend on the console,
    join in as player two, steer in a racing game, play fifa or mario kart,
    mash buttons in a fighting game, navigate the xbox menu]
game console:
  size: 0.32
  also: [console, xbox, playstation]
  kind: [electronics]
  uses: [play video games, have fun with friends, I am bored, do some gaming after school,
    play fortnite or minecraft, play online multiplayer, beat the next level,
    keep the teenagers entertained]
vr headset:
  size: 0.2
  also: [virtual reality headset]
  kind: [electronics]
  rare: true
  uses: [play in virtual reality, explore a 3d world, try a simulation, play an immersive game,
    take a virtual tour]
headphones:
  size: 0.2
  also: [headset]
  kind: [electronics]
  uses: [listen to music privately, block out noise, take a call hands free,
    listen without disturbing anyone, shut out chatter so that I can focus, listen to a podcast,
    the baby is asleep and I want music, hear an online meeting in a busy office,
    listen to an audiobook, watch a video without others hearing, drown out a noisy flight,
    my coworkers talk too loudly]
earbuds:
  size: 0.06
  also: [earphones, airpods]
  kind: [headphones]
  rare: true
  uses: [listen to a podcast, have music while running, take a call on the move,
    listen to songs on the bus, have music in my ears at the gym]
speaker:
  size: 0.3
  also: [loudspeaker, subwoofer]
  kind: [electronics]
  uses: [play music, make the sound louder, fill the room with sound, have music at a party,
    listen to my playlist, it is too quiet in here, dance to some songs, put some tunes on,
    play songs from my phone over bluetooth, my laptop audio is too weak, pump up the bass,
    let everyone hear the recording]
soundbar:
  size: 0.9
  also: [sound bar]
  kind: [speaker]
  rare: true
  uses: [improve the tv's sound, hear dialogue clearly, play music, the television sounds tinny,
    get cinema audio at home]
smart speaker:
  size: 0.13
  also: [voice assistant]
  kind: [speaker]
  rare: true
  uses: [ask about the weather, play music by voice, set a timer hands free, ask alexa a question,
    control the lights by voice, add to the shopping list by speaking]
radio:
  size: 0.26
  kind: [electronics]
  rare: true
  uses: [listen to the news, tune in to a station, have some music on,
    hear the weather and traffic reports, hear the live match commentary,
    listen to the breakfast show on fm, get emergency broadcasts in a storm]
stereo:
  size: 0.42
  also: [hifi, sound system, cd player]
  kind: [electronics]
  rare: true
  uses: [play an album, listen to music, turn up the music, put on a cd, play my old cassettes]
record player:
  size: 0.42
  also: [turntable]
  kind: [electronics]
  rare: true
  uses: [play vinyl, listen to old records, put on an album, spin an lp, hear my old 45s]
amplifier:
  size: 0.45
  also: [amp]
  kind: [electronics]
  rare: true
  uses: [plug in an electric guitar, drive the speakers, play louder, boost a weak audio signal,
    be loud enough at band rehearsal]
dvd player:
  size: 0.4
  also: [blu ray player]
  kind: [electronics]
  rare: true
  uses: [play a disc, watch a film, watch old home videos, put on a movie from my disc collection,
    watch a box set without internet]
set top box:
  size: 0.26
  also: [cable box]
  kind: [electronics]
  rare: true
  uses: [receive tv channels, record a show, stream to the television,
    get satellite or cable channels, pause live television]
cd case:
  size: 0.14
  also: [cd, dvd, dvd case]
  kind: [case]
  rare: true
  uses: [pick an album to play, choose a film, protect a disc, keep discs from getting scratched,
    read the track list]
vinyl record:
  size: 0.31
  also: [vinyl]
  rare: true
  uses: [play on the turntable, listen to an album, collect old music, pick an lp to spin,
    give the dj something to mix]
microphone:
  size: 0.2
  also: [mic]
  kind: [electronics]
  uses: [record my voice, be heard by the audience, sing karaoke, record a podcast,
    my voice is too quiet, give a speech to a large hall, people at the back cannot hear me,
    nobody can hear me on the call, make an announcement to the crowd, do a voiceover,
    capture the audio of an interview]
camera:
  size: 0.13
  kind: [electronics]
  uses: [take a photo, record a video, capture a memory, take pictures on holiday,
    photograph a wedding, shoot a family portrait, get a snapshot of the view,
    film the baby's first steps, do some wildlife photography]
webcam:
  size: 0.09
  also: [web camera]
  kind: [camera]
  rare: true
  uses: [be seen on a video call, stream myself, join an online meeting,
    show my face in a remote meeting, they cannot see me on zoom,
    have a video interview at my computer]
tripod:
  size: 1.3
  uses: [hold a camera steady, take a group photo, film without shaking, my photos come out shaky,
    shoot a long exposure or time lapse, prop up my phone for filming,
    get in the picture with the self timer, record myself with my hands free]
studio light:
  size: 0.8
  also: [ring light, film light, softbox]
  kind: [light]
  rare: true
  uses: [light a photo shoot, look good on video, light a subject evenly,
    my face is in shadow on camera, brighten product photos]
projector:
  size: 0.32
  kind: [electronics]
  uses: [show my slides, give a presentation, watch a film on the wall,
    let the whole room see my screen, show a powerpoint to the class, set up a home cinema,
    have an outdoor movie night, throw a big image on the wall, present a pitch deck at the meeting]
projector screen:
  size: 2.0
  also: [projection screen]
  kind: [screen]
  flat: true
  rare: true
  uses: [project slides onto it, show a film to a room, give a presentation,
    the wall is too patchy to project on, pull down a surface for the slideshow]
printer:
  size: 0.5
  kind: [machine, electronics]
  uses: [print a document, get a hard copy, print my boarding pass, put a report on paper,
    print out tickets, print my homework, run off a contract for signing, print a return label,
    get this pdf onto paper, print some photos]
copier:
  size: 1.1
  also: [photocopier, copy machine, xerox machine]
  kind: [printer]
  rare: true
  uses: [make copies, duplicate a handout, scan a stack of pages, print a document, photocopy my id,
    run off thirty worksheets for the class]
scanner:
  size: 0.45
  kind: [machine, electronics]
  rare: true
  uses: [scan a document, digitise old photos, turn a page into a pdf, email a signed paper form,
    keep a digital copy of receipts]
fax machine:
  size: 0.4
  also: [fax]
  kind: [machine]
  rare: true
  uses: [send a fax, receive a signed form, send a page over the phone line,
    fax a prescription to the pharmacy, transmit paperwork to an old fashioned office]
ink cartridge:
  size: 0.12
  also: [toner, toner cartridge]
  rare: true
  uses: [refill the printer, the print is faint, the printer is out of ink,
    pages come out streaky or blank, the printer says toner low]
router:
  size: 0.22
  also: [modem, wifi router]
  kind: [electronics]
  uses: [connect to the internet, the wifi is down, restart the network, I cannot get online,
    the connection keeps dropping, the wireless signal is weak, find the wifi password,
    web pages will not load, the broadband is slow, videos keep buffering]
network switch:
  size: 0.4
  also: [ethernet switch]
  kind: [electronics]
  rare: true
  uses: [connect computers together, add network ports, wire up the office,
    plug in more ethernet cables, set up a wired lan]
server rack:
  size: 1.9
  also: [server]
  kind: [rack]
  uses: [host a website, house network equipment, run the company's systems,
    reboot the company database, mount machines in the data centre, the shared drive is down]
hard drive:
  size: 0.13
  also: [external drive, ssd]
  kind: [electronics]
  rare: true
  uses: [back up my files, store photos, my computer is out of space, keep my data from being lost,
    my disk is full, archive large videos, restore files after a crash]
usb stick:
  size: 0.05
  also: [flash drive, thumb drive, memory stick, usb drive]
  kind: [electronics]
  rare: true
  uses: [copy files to another computer, carry my slides, hand over some data,
    save a document to take with me, take a pdf to the print shop, make a bootable installer,
    transfer files without internet]
docking station:
  size: 0.18
  also: [usb hub]
  kind: [electronics]
  rare: true
  uses: [connect my laptop to the monitors, get more ports, plug everything in at once,
    my laptop has too few usb ports, hook up at a hot desk]
laptop stand:
  size: 0.28
  also: [monitor stand]
  rare: true
  uses: [raise my screen, ease my neck at the desk, keep a laptop cool, I hunch over my laptop,
    bring the display up to eye level]
cable:
  size: 0.6
  also: [cord, wire, power cord]
  flat: true
  uses: [connect two devices, plug something in, carry power to a device,
    connect a computer to a display, link the console to the tv by hdmi, sync my phone over usb,
    get a wired ethernet connection, hook up the speakers, the lead is frayed and needs replacing]
extension cord:
  size: 0.5
  also: [extension lead, cable reel]
  kind: [cable]
  rare: true
  uses: [reach a distant socket, run power across the room, the cord is too short,
    the plug will not reach, get mains power out to the garden, the outlet is too far away]
power strip:
  size: 0.33
  also: [surge protector, power bar]
  uses: [plug in several things, I have run out of sockets, charge my devices,
    all the outlets are taken, turn one outlet into many, protect my computer from voltage spikes,
    too many plugs behind the desk, switch off several gadgets at once, share one wall socket]
charger:
  size: 0.1
  also: [power adapter, phone charger, charging cable]
  uses: [charge my phone, my battery is dying, power my laptop, top up a device,
    my phone is almost out of power, my laptop has run flat, my phone is down to two percent,
    the low battery warning came on, my tablet is dead, recharge overnight, juice up my mobile]
power bank:
  size: 0.13
  also: [portable charger]
  kind: [charger]
  rare: true
  uses: [charge my phone on the go, get power away from a socket, my phone is dying on a trip,
    keep my phone alive while camping, there is nowhere to plug in on the train]
battery:
  size: 0.05
  rare: true
  uses: [power the remote, replace a dead cell, make a toy work again, a gadget has stopped working,
    the torch has gone dim, the wall clock has stopped ticking, the smoke alarm keeps chirping,
    the remote has stopped responding, I need some aa or aaa cells]
uninterruptible power supply:
  size: 0.4
  also: [backup battery]
  kind: [electronics]
  rare: true
  uses: [keep a computer on in a power cut, protect against outages, shut down safely,
    keep the server running through a blackout, avoid losing work when the mains flickers]
baby monitor:
  size: 0.13
  kind: [electronics]
  rare: true
  uses: [hear if the baby wakes, watch the nursery, check on a sleeping child,
    listen for crying from downstairs, keep an eye on the cot at nap time]
two way radio:
  size: 0.2
  also: [walkie talkie]
  kind: [electronics]
  rare: true
  uses: [talk to a coworker across the site, call the team without a phone,
    stay in touch in the warehouse, contact someone out of earshot, radio the security guard,
    keep in contact where there is no signal]
drone:
  size: 0.4
  also: [quadcopter]
  kind: [electronics]
  rare: true
  uses: [film from the air, inspect a roof, fly something for fun, take aerial photos,
    get a bird's eye view of the field]
memory card:
  size: 0.03
  also: [sd card]
  kind: [electronics]
  spoken: true
  uses: [my camera has no room for more photos, add storage to my phone, save dashcam footage]
sat nav:
  size: 0.13
  also: [satnav, gps]
  kind: [electronics]
  spoken: true
  uses: [find the route while driving, I took a wrong turn on the road, get turn by turn directions]
