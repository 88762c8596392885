# Paper, stationery and teaching. The keys are explained in docs/reference/formats.md.

book:
  size: 0.25
  also: [novel, textbook]
  uses: [read a story, study for an exam, learn something new, pass the time, I am bored,
    read before bed, have something to read, read the kids a bedtime story,
    curl up with a good thriller, get lost in some fiction, revise a chapter for class,
    take something to read on the beach, enjoy some poetry]
cookbook:
  size: 0.26
  also: [recipe book]
  kind: [book]
  spoken: true
  uses: [find a recipe, decide what to cook, learn to bake, I have no ideas for dinner,
    check the ingredients for a dish, learn how to make lasagne]
dictionary:
  size: 0.24
  kind: [book]
  spoken: true
  uses: [look up a word, check a spelling, translate something, find the meaning of a word,
    I do not know what this term means, how do you spell it, settle a scrabble dispute]
manual:
  size: 0.22
  also: [handbook, instruction manual]
  kind: [book]
  spoken: true
  uses: [find out how it works, follow the instructions, troubleshoot a device,
    look up an error code, I do not know how to set this up, read the assembly steps]
photo album:
  size: 0.3
  kind: [book]
  rare: true
  uses: [look at old photos, remember a holiday, show family pictures, reminisce about our wedding,
    see myself as a baby, feel nostalgic about old times]
magazine:
  size: 0.29
  uses: [read something light, pass the time while waiting, look at the latest trends,
    leaf through articles, catch up on celebrity gossip,
    flick through something in the waiting room, get fashion and decorating ideas,
    cut out pictures for a collage, browse glossy pages]
brochure:
  size: 0.24
  also: [leaflet, booklet, pamphlet, flyer]
  uses: [read about a product, learn what is on offer, hand out information,
    browse holiday packages, find tourist attractions nearby, advertise our event,
    see the services and prices, give customers something to take away]
newspaper:
  size: 0.4
  uses: [read the news, do the crossword, find out what happened today, skim the morning headlines,
    keep up with politics and current affairs, check the sports results,
    look through the classified ads, do the daily sudoku]
notebook:
  size: 0.23
  also: [notepad, journal, diary, note pad]
  uses: [take notes, write down an idea, make a list, keep a diary, sketch something,
    record my results and thoughts, take the minutes of a meeting, write down my feelings each day,
    keep my lecture notes in one place, draft a poem or story, scribble a to do list]
planner:
  size: 0.21
  also: [appointment book]
  kind: [notebook]
  spoken: true
  uses: [plan my week, note a meeting, check my schedule, I keep forgetting appointments,
    see when I am free, keep track of deadlines]
sheet of paper:
  size: 0.3
  also: [paper, document, piece of paper, paperwork]
  flat: true
  uses: [write something down, draw a picture, print on it, read what was written,
    have something to write on, fold origami or an airplane, doodle on something blank,
    write a letter by hand, do rough working for a sum]
ream of paper:
  size: 0.3
  also: [printer paper, copy paper]
  kind: [paper]
  rare: true
  uses: [refill the printer, the copier is out of paper, get blank sheets,
    the printer tray is empty, stock up on a4]
sticky notes:
  size: 0.08
  also: [post it, post it note]
  rare: true
  uses: [leave a reminder, jot down a number, mark a page, leave a message for a colleague,
    remember something later, stick a memo on the fridge, put ideas on the wall in a workshop,
    flag where to sign]
business card:
  size: 0.09
  kind: [card]
  rare: true
  uses: [give someone my contact details, find a client's number, introduce myself,
    network at a conference, leave my name and job title]
greeting card:
  size: 0.17
  also: [postcard, birthday card]
  kind: [card]
  rare: true
  uses: [wish someone a happy birthday, say thank you, write from holiday, send get well wishes,
    congratulate a couple on their wedding, send christmas greetings, express my sympathy]
envelope:
  size: 0.23
  also: [letter, mail]
  uses: [send a letter, post a document, read my mail, mail a cheque or a card,
    send out invitations, seal up a private note, see what the postman brought,
    return a form by post, put cash in something discreet]
postage stamp:
  size: 0.03
  rare: true
  uses: [post a letter, pay for postage, send a card by mail, my letter needs first class postage,
    send a postcard abroad]
rubber stamp:
  size: 0.08
  also: [stamp]
  rare: true
  uses: [mark a document as approved, date a form, stamp an invoice, mark a bill as paid,
    put the company seal on a form]
folder:
  size: 0.32
  also: [file, file folder]
  uses: [keep papers together, organise documents, carry my paperwork,
    my papers are loose and in a mess, keep my certificates from creasing,
    gather receipts for the tax return, keep handouts for one project,
    take documents to an appointment, look up a client's case notes]
binder:
  size: 0.32
  also: [ring binder, lever arch file]
  kind: [folder]
  rare: true
  uses: [file punched pages, keep records in order, organise course notes,
    keep a thick report with dividers, archive a year of invoices]
clipboard:
  size: 0.32
  rare: true
  uses: [write while standing, fill in a checklist, take inventory,
    have something firm to write against, collect signatures for a petition,
    do a survey or inspection on foot]
paper tray:
  size: 0.34
  also: [letter tray, mail tray, in tray, paper organizer, file organizer]
  kind: [tray]
  rare: true
  uses: [sort incoming papers, keep my desk tidy, leave a document for someone,
    the post is piling up on my desk, hold forms waiting to be dealt with]
pen:
  size: 0.14
  also: [ballpoint, biro]
  kind: [stationery]
  uses: [write something down, sign a document, fill in a form, take notes, jot down a number,
    write a note, put my signature on something, sign for a delivery, write a cheque,
    address an envelope, write a message in a birthday card, give an autograph,
    scribble a shopping list]
pencil:
  size: 0.18
  kind: [stationery]
  rare: true
  uses: [sketch a drawing, write something I can erase, mark a measurement, do a puzzle,
    shade in a drawing, fill in a multiple choice test, do my maths homework]
marker:
  size: 0.14
  also: [marker pen, felt tip, sharpie]
  kind: [pen]
  rare: true
  uses: [write on the whiteboard, label a box, make a poster, write a name on something,
    write in big bold letters, write permanently on plastic, put the date on freezer bags]
highlighter:
  size: 0.12
  kind: [pen]
  rare: true
  uses: [highlight a passage, mark what is important, revise my notes,
    make key sentences stand out in yellow, colour code a textbook]
crayon:
  size: 0.09
  also: [coloured pencil, colored pencil]
  kind: [stationery]
  rare: true
  uses: [colour a picture, keep a child busy, draw in colour, the kids want to do some colouring,
    fill in a coloring book, let a toddler scribble]
chalk:
  size: 0.08
  kind: [stationery]
  rare: true
  uses: [write on the blackboard, draw on the pavement, mark a line, play hopscotch on the sidewalk,
    write up the daily specials]
eraser:
  size: 0.05
  kind: [stationery]
  rare: true
  uses: [rub out a mistake, remove pencil marks, correct my drawing, I wrote something wrong,
    undo a wrong answer in my homework, clean smudges off a sketch]
pencil sharpener:
  size: 0.06
  also: [sharpener]
  kind: [stationery]
  rare: true
  uses: [sharpen a pencil, my pencil is blunt, put a point on a crayon, the lead has snapped,
    my colouring pencils are worn down]
pen holder:
  size: 0.13
  also: [pencil holder, pen pot, pencil cup]
  uses: [keep my pens together, find a pen, tidy my desk, biros are scattered over the desk,
    stand markers and pencils upright, have something to write with in reach]
pencil case:
  size: 0.2
  kind: [case]
  rare: true
  uses: [carry my pens, take stationery to school, keep pencils together,
    pack my school supplies for an exam, pens are loose in my school bag]
ruler:
  size: 0.3
  kind: [stationery]
  rare: true
  uses: [draw a straight line, measure something small, check a length, measure a few centimetres,
    underline a heading neatly, do my geometry homework, draw margins and tables,
    measure a few inches on paper]
scissors:
  size: 0.19
  kind: [stationery]
  uses: [cut paper, open a package, snip a thread, cut off a tag, trim a ribbon,
    cut string or fabric, cut out a shape, trim my fringe or bangs, cut wrapping paper to size,
    clip out a coupon, a loose thread is hanging from my sleeve, snip open a packet,
    do arts and crafts cutting]
stapler:
  size: 0.15
  kind: [stationery]
  uses: [fasten pages together, staple a report, keep sheets from getting separated,
    attach sheets of paper to each other, attach a receipt to my expense form,
    bind handouts at the corner, my printouts keep coming apart, make a little booklet,
    hand in a multi page essay]
hole punch:
  size: 0.13
  also: [hole puncher]
  kind: [stationery]
  rare: true
  uses: [punch holes in paper, prepare pages for a binder, file a document,
    make sheets fit a ring binder, perforate a tag for string]
paper clip:
  size: 0.04
  also: [binder clip, paperclip]
  kind: [stationery]
  rare: true
  uses: [hold papers together, clip a note to a page, keep sheets in order,
    attach pages without making holes, poke a reset button or sim tray]
push pin:
  size: 0.02
  also: [thumbtack, drawing pin]
  kind: [stationery]
  rare: true
  uses: [pin up a notice, put a photo on the board, mark a place on a map,
    tack something to the corkboard, hang a child's drawing on the wall]
rubber band:
  size: 0.07
  also: [elastic band]
  kind: [stationery]
  rare: true
  uses: [bundle things together, keep a bag closed, hold a rolled poster,
    hold a bunch of pens together, snap something stretchy round a stack, get a grip on a tight lid]
tape:
  size: 0.1
  also: [roll of tape, sticky tape, adhesive tape, sellotape]
  kind: [stationery]
  uses: [stick things together, wrap a present, mend a torn page, put up a poster,
    something is torn, stick something to the wall, I ripped a page, hold gift wrap in place,
    stick a sign on the door, the envelope will not stay sealed, put up party streamers]
tape dispenser:
  size: 0.16
  kind: [dispenser]
  rare: true
  uses: [tear off some tape, wrap a gift, stick paper down, I cannot find the end of the roll,
    get a strip of tape one handed]
glue:
  size: 0.12
  also: [glue stick, superglue, adhesive]
  kind: [stationery]
  rare: true
  uses: [stick two things together, fix a broken ornament, do a craft project,
    a piece has broken off, stick paper or card down, the handle snapped off my mug,
    the sole is coming off my shoe, paste pictures in a scrapbook, mend cracked china]
calculator:
  size: 0.16
  kind: [electronics]
  uses: [add up numbers, do some maths, work out the bill, do my taxes, multiply and divide,
    work out a percentage or a budget, split the check and figure the tip, do long division,
    total up my expenses, find a square root, work out the interest on a loan, check my arithmetic]
label maker:
  size: 0.2
  also: [label printer]
  kind: [machine]
  rare: true
  uses: [label the shelves, print a shipping label, mark what is in a box,
    print name stickers for jars, tag cables and folders neatly]
paper cutter:
  size: 0.55
  also: [guillotine, paper trimmer]
  rare: true
  uses: [cut a stack of paper straight, trim photos, cut cards to size, slice flyers in half,
    get clean edges on invitations]
shredder:
  size: 0.5
  also: [paper shredder]
  kind: [machine]
  rare: true
  uses: [destroy confidential papers, get rid of old bank statements, shred a document,
    dispose of sensitive information, guard against identity theft, make private letters unreadable]
laminator:
  size: 0.38
  kind: [machine]
  rare: true
  uses: [seal a page in plastic, make a sign waterproof, protect a certificate,
    make wipe clean menus, make flashcards last longer]
whiteboard:
  size: 1.6
  also: [white board, dry erase board, marker board]
  kind: [board]
  flat: true
  uses: [sketch an idea for the team, brainstorm, explain something with a diagram,
    write up the plan, teach a lesson, draw a plan for everyone to see,
    map out a flowchart in a meeting, write the agenda up for the room, track the team's tasks,
    play pictionary, work through a problem together]
blackboard:
  size: 2.4
  also: [chalkboard, chalk board, black board]
  kind: [board]
  flat: true
  rare: true
  uses: [write with chalk, teach a class, work through an equation, chalk up today's menu,
    write sums up for the pupils]
whiteboard eraser:
  size: 0.14
  also: [blackboard eraser, board eraser]
  kind: [eraser]
  rare: true
  uses: [wipe the board, clear old writing, make room on the whiteboard, rub off dry erase marker,
    the last meeting's scribbles are still up]
notice board:
  size: 1.1
  also: [bulletin board, pinboard, corkboard, cork board, noticeboard]
  kind: [board]
  flat: true
  uses: [pin up a notice, read announcements, post a flyer, see upcoming community events,
    check the staff rota, advertise a room for rent, put up a lost cat poster,
    display memos for everyone]
flip chart:
  size: 1.7
  also: [flipchart]
  rare: true
  uses: [take notes in a workshop, present without a projector, draw for a group,
    capture group ideas on big sheets, run a training session]
easel:
  size: 1.6
  rare: true
  uses: [hold a canvas, paint a picture, display a poster, work on an oil or watercolour painting,
    prop up a welcome sign]
poster tube:
  size: 0.9
  kind: [tube]
  rare: true
  uses: [carry a poster, keep drawings from creasing, post a print, transport rolled blueprints,
    take my poster to a conference]
laser pointer:
  size: 0.13
  rare: true
  uses: [point at my slides, show something on the screen, play with the cat,
    indicate a detail from across the room, shine a red dot on the chart]
magnifying glass:
  size: 0.18
  also: [magnifier]
  rare: true
  uses: [read small print, look at tiny details, inspect a stamp, the writing is too tiny,
    look closely at an insect, examine a coin or hallmark, enlarge the text on a label]
bookend:
  size: 0.16
  rare: true
  uses: [keep books upright, stop books from falling, tidy a shelf, my novels keep toppling over,
    prop up a row of files]
id badge:
  size: 0.09
  also: [badge, lanyard, key card, access card]
  kind: [card]
  rare: true
  uses: [get into the building, show who I am, open a secure door, get past security,
    swipe in at the turnstile, prove that I work here, get into my hotel room]
cash register:
  size: 0.42
  also: [till, card terminal]
  kind: [machine]
  rare: true
  uses: [pay for something, ring up a sale, give change, check out a customer,
    count the day's takings in the till, issue a receipt or refund]
wrapping paper:
  size: 0.7
  also: [gift wrap]
  rare: true
  uses: [wrap a present, prepare a birthday gift, hide a surprise,
    make christmas presents look pretty, cover a gift in something festive]
protractor:
  size: 0.12
  kind: [stationery]
  spoken: true
  uses: [measure an angle, draw a line at sixty degrees, check the corners of a triangle]
correction fluid:
  size: 0.07
  also: [correction tape]
  kind: [stationery]
  spoken: true
  uses: [cover a mistake made in ink, white out a typo on a form, fix an error in pen]
bookmark:
  size: 0.15
  kind: [stationery]
  spoken: true
  uses: [keep my place in a novel, remember which page I was on, avoid folding page corners]
staple remover:
  size: 0.06
  kind: [stationery]
  spoken: true
  uses: [separate stapled pages, unfasten sheets before scanning, take out a staple without tearing]
