# Paper, stationery and teaching. The keys are explained in docs/vocabulary.md.

book:
  size: 0.25
  also: [novel, textbook]
  uses: [read a story, study for an exam, learn something new, pass the time, I am bored,
    read before bed, have something to read]
cookbook:
  size: 0.26
  also: [recipe book]
  kind: [book]
  spoken: true
  uses: [find a recipe, decide what to cook, learn to bake]
dictionary:
  size: 0.24
  kind: [book]
  spoken: true
  uses: [look up a word, check a spelling, translate something, find the meaning of a word]
manual:
  size: 0.22
  also: [handbook, instruction manual]
  kind: [book]
  spoken: true
  uses: [find out how it works, follow the instructions, troubleshoot a device]
photo album:
  size: 0.3
  kind: [book]
  rare: true
  uses: [look at old photos, remember a holiday, show family pictures]
magazine:
  size: 0.29
  uses: [read something light, pass the time while waiting, look at the latest trends,
    leaf through articles]
brochure:
  size: 0.24
  also: [leaflet, booklet, pamphlet, flyer]
  uses: [read about a product, learn what is on offer, hand out information]
newspaper:
  size: 0.4
  uses: [read the news, do the crossword, find out what happened today]
notebook:
  size: 0.23
  also: [notepad, journal, diary, note pad]
  uses: [take notes, write down an idea, make a list, keep a diary, sketch something,
    record my results and thoughts]
planner:
  size: 0.21
  also: [appointment book]
  kind: [notebook]
  spoken: true
  uses: [plan my week, note a meeting, check my schedule]
sheet of paper:
  size: 0.3
  also: [paper, document, piece of paper, paperwork]
  flat: true
  uses: [write something down, draw a picture, print on it, read what was written]
ream of paper:
  size: 0.3
  also: [printer paper, copy paper]
  kind: [paper]
  rare: true
  uses: [refill the printer, the copier is out of paper, get blank sheets]
sticky notes:
  size: 0.08
  also: [post it, post it note]
  rare: true
  uses: [leave a reminder, jot down a number, mark a page, leave a message for a colleague,
    remember something later]
business card:
  size: 0.09
  kind: [card]
  rare: true
  uses: [give someone my contact details, find a client's number, introduce myself]
greeting card:
  size: 0.17
  also: [postcard, birthday card]
  kind: [card]
  rare: true
  uses: [wish someone a happy birthday, say thank you, write from holiday]
envelope:
  size: 0.23
  also: [letter, mail]
  uses: [send a letter, post a document, read my mail, mail a cheque or a card]
postage stamp:
  size: 0.03
  rare: true
  uses: [post a letter, pay for postage, send a card by mail]
rubber stamp:
  size: 0.08
  also: [stamp]
  rare: true
  uses: [mark a document as approved, date a form, stamp an invoice]
folder:
  size: 0.32
  also: [file, file folder]
  uses: [keep papers together, organise documents, carry my paperwork,
    my papers are loose and in a mess]
binder:
  size: 0.32
  also: [ring binder, lever arch file]
  kind: [folder]
  rare: true
  uses: [file punched pages, keep records in order, organise course notes]
clipboard:
  size: 0.32
  rare: true
  uses: [write while standing, fill in a checklist, take inventory]
paper tray:
  size: 0.34
  also: [letter tray, mail tray, in tray, paper organizer, file organizer]
  kind: [tray]
  rare: true
  uses: [sort incoming papers, keep my desk tidy, leave a document for someone]
pen:
  size: 0.14
  also: [ballpoint, biro]
  kind: [stationery]
  uses: [write something down, sign a document, fill in a form, take notes, jot down a number,
    write a note, put my signature on something]
pencil:
  size: 0.18
  kind: [stationery]
  rare: true
  uses: [sketch a drawing, write something I can erase, mark a measurement, do a puzzle]
marker:
  size: 0.14
  also: [marker pen, felt tip, sharpie]
  kind: [pen]
  rare: true
  uses: [write on the whiteboard, label a box, make a poster, write a name on something]
highlighter:
  size: 0.12
  kind: [pen]
  rare: true
  uses: [highlight a passage, mark what is important, revise my notes]
crayon:
  size: 0.09
  also: [coloured pencil, colored pencil]
  kind: [stationery]
  rare: true
  uses: [colour a picture, keep a child busy, draw in colour]
chalk:
  size: 0.08
  kind: [stationery]
  rare: true
  uses: [write on the blackboard, draw on the pavement, mark a line]
eraser:
  size: 0.05
  kind: [stationery]
  rare: true
  uses: [rub out a mistake, remove pencil marks, correct my drawing, I wrote something wrong]
pencil sharpener:
  size: 0.06
  also: [sharpener]
  kind: [stationery]
  rare: true
  uses: [sharpen a pencil, my pencil is blunt, put a point on a crayon]
pen holder:
  size: 0.13
  also: [pencil holder, pen pot, pencil cup]
  uses: [keep my pens together, find a pen, tidy my desk]
pencil case:
  size: 0.2
  kind: [case]
  rare: true
  uses: [carry my pens, take stationery to school, keep pencils together]
ruler:
  size: 0.3
  kind: [stationery]
  rare: true
  uses: [draw a straight line, measure something small, check a length, measure a few centimetres]
scissors:
  size: 0.19
  kind: [stationery]
  uses: [cut paper, open a package, snip a thread, cut off a tag, trim a ribbon,
    cut string or fabric, cut out a shape]
stapler:
  size: 0.15
  kind: [stationery]
  uses: [fasten pages together, staple a report, keep sheets from getting separated,
    attach sheets of paper to each other]
hole punch:
  size: 0.13
  also: [hole puncher]
  kind: [stationery]
  rare: true
  uses: [punch holes in paper, prepare pages for a binder, file a document]
paper clip:
  size: 0.04
  also: [binder clip, paperclip]
  kind: [stationery]
  rare: true
  uses: [hold papers together, clip a note to a page, keep sheets in order]
push pin:
  size: 0.02
  also: [thumbtack, drawing pin]
  kind: [stationery]
  rare: true
  uses: [pin up a notice, put a photo on the board, mark a place on a map]
rubber band:
  size: 0.07
  also: [elastic band]
  kind: [stationery]
  rare: true
  uses: [bundle things together, keep a bag closed, hold a rolled poster]
tape:
  size: 0.1
  also: [roll of tape, sticky tape, adhesive tape, sellotape]
  kind: [stationery]
  uses: [stick things together, wrap a present, mend a torn page, put up a poster,
    something is torn, stick something to the wall]
tape dispenser:
  size: 0.16
  kind: [dispenser]
  rare: true
  uses: [tear off some tape, wrap a gift, stick paper down]
glue:
  size: 0.12
  also: [glue stick, superglue, adhesive]
  kind: [stationery]
  rare: true
  uses: [stick two things together, fix a broken ornament, do a craft project,
    a piece has broken off, stick paper or card down]
calculator:
  size: 0.16
  kind: [electronics]
  uses: [add up numbers, do some maths, work out the bill, do my taxes, multiply and divide,
    work out a percentage or a budget]
label maker:
  size: 0.2
  also: [label printer]
  kind: [machine]
  rare: true
  uses: [label the shelves, print a shipping label, mark what is in a box]
paper cutter:
  size: 0.55
  also: [guillotine, paper trimmer]
  rare: true
  uses: [cut a stack of paper straight, trim photos, cut cards to size]
shredder:
  size: 0.5
  also: [paper shredder]
  kind: [machine]
  rare: true
  uses: [destroy confidential papers, get rid of old bank statements, shred a document,
    dispose of sensitive information]
laminator:
  size: 0.38
  kind: [machine]
  rare: true
  uses: [seal a page in plastic, make a sign waterproof, protect a certificate]
whiteboard:
  size: 1.6
  also: [white board, dry erase board, marker board]
  kind: [board]
  flat: true
  uses: [sketch an idea for the team, brainstorm, explain something with a diagram,
    write up the plan, teach a lesson, draw a plan for everyone to see]
blackboard:
  size: 2.4
  also: [chalkboard, chalk board, black board]
  kind: [board]
  flat: true
  rare: true
  uses: [write with chalk, teach a class, work through an equation]
whiteboard eraser:
  size: 0.14
  also: [blackboard eraser, board eraser]
  kind: [eraser]
  rare: true
  uses: [wipe the board, clear old writing, make room on the whiteboard]
notice board:
  size: 1.1
  also: [bulletin board, pinboard, corkboard, cork board, noticeboard]
  kind: [board]
  flat: true
  uses: [pin up a notice, read announcements, post a flyer]
flip chart:
  size: 1.7
  also: [flipchart]
  rare: true
  uses: [take notes in a workshop, present without a projector, draw for a group]
easel:
  size: 1.6
  rare: true
  uses: [hold a canvas, paint a picture, display a poster]
poster tube:
  size: 0.9
  kind: [tube]
  rare: true
  uses: [carry a poster, keep drawings from creasing, post a print]
laser pointer:
  size: 0.13
  rare: true
  uses: [point at my slides, show something on the screen, play with the cat]
magnifying glass:
  size: 0.18
  also: [magnifier]
  rare: true
  uses: [read small print, look at tiny details, inspect a stamp, the writing is too tiny]
bookend:
  size: 0.16
  rare: true
  uses: [keep books upright, stop books from falling, tidy a shelf]
id badge:
  size: 0.09
  also: [badge, lanyard, key card, access card]
  kind: [card]
  rare: true
  uses: [get into the building, show who I am, open a secure door, get past security]
cash register:
  size: 0.42
  also: [card terminal]
  kind: [machine]
  rare: true
  uses: [pay for something, ring up a sale, give change]
wrapping paper:
  size: 0.7
  also: [gift wrap]
  rare: true
  uses: [wrap a present, prepare a birthday gift, hide a surprise]
