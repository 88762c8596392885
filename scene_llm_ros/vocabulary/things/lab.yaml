# Laboratory equipment. The keys are explained in docs/reference/formats.md.

lab bench:
  size: 2.2
  also: [laboratory bench]
  kind: [workbench]
  spoken: true
  uses: [run an experiment, set up apparatus, prepare samples, do practical work in chemistry class,
    lay out reagents and glassware]
microscope:
  size: 0.4
  kind: [lab equipment]
  uses: [look at cells, magnify a tiny sample, examine a slide, see bacteria,
    see something too small for the naked eye, examine a blood smear, look at pond water organisms,
    inspect a tissue biopsy, count cells under magnification, identify microbes]
microscope slide:
  size: 0.075
  kind: [lab equipment]
  rare: true
  uses: [mount a specimen, prepare a smear, view a sample under the microscope,
    stain a tissue section, put a drop under a coverslip]
telescope:
  size: 1.1
  rare: true
  uses: [look at the stars, see the moon up close, see something far away,
    go stargazing on a clear night, see the rings of saturn, observe planets and comets]
beaker:
  size: 0.12
  kind: [glassware]
  rare: true
  uses: [mix a solution, heat a liquid, hold chemicals, pour a liquid into something,
    dissolve a salt in the lab, make up a buffer]
conical flask:
  size: 0.18
  also: [flask, erlenmeyer flask, volumetric flask]
  kind: [glassware]
  rare: true
  uses: [swirl a solution, do a titration, grow a culture, mix reagents without splashing,
    collect a filtrate]
test tube:
  size: 0.13
  kind: [glassware, tube]
  rare: true
  uses: [hold a small sample, run a reaction, collect a specimen, check for a precipitate,
    try a few millilitres of reagent]
test tube rack:
  size: 0.22
  also: [tube rack]
  kind: [rack, lab equipment]
  rare: true
  uses: [keep tubes upright, organise samples, carry test tubes, my tubes keep rolling over,
    line up samples on the bench]
graduated cylinder:
  size: 0.27
  also: [measuring cylinder]
  kind: [glassware]
  rare: true
  uses: [measure a volume of liquid, pour an exact amount, dilute a solution,
    measure out fifty millilitres, read a volume at the meniscus]
burette:
  size: 0.65
  kind: [glassware]
  rare: true
  uses: [titrate an acid, add liquid drop by drop, dispense a measured volume,
    find the endpoint of a titration, neutralise a base gradually]
petri dish:
  size: 0.09
  kind: [lab equipment]
  rare: true
  uses: [grow bacteria, culture cells, plate a sample, streak a swab on agar, count colonies]
vial:
  size: 0.05
  also: [sample tube]
  kind: [container, lab equipment]
  rare: true
  uses: [store a sample, keep a small dose, freeze a specimen, keep an aliquot for later,
    hold a vaccine or serum]
well plate:
  size: 0.13
  also: [microplate]
  kind: [lab equipment]
  rare: true
  uses: [run many assays at once, screen samples, culture cells in wells, run an elisa,
    set up serial dilutions]
pipette:
  size: 0.24
  also: [micropipette, dropper]
  kind: [lab equipment]
  rare: true
  uses: [transfer a tiny amount of liquid, measure microlitres, add drops to a sample,
    dispense an exact small volume, aliquot a reagent, load a gel, draw off the supernatant]
pipette tip box:
  size: 0.12
  also: [pipette tips]
  kind: [box, lab equipment]
  rare: true
  uses: [fit a clean tip, avoid contaminating samples, restock the pipette,
    I have run out of sterile tips, change tips between samples]
syringe:
  size: 0.12
  rare: true
  uses: [give an injection, draw up a liquid, take a blood sample, inject insulin,
    give a vaccine shot or jab, squirt medicine into a baby's mouth]
reagent bottle:
  size: 0.2
  also: [chemical bottle, reagent]
  kind: [bottle, lab equipment]
  rare: true
  uses: [store chemicals, get a solvent, keep a stock solution, fetch some acid or ethanol,
    keep a labelled chemical sealed]
wash bottle:
  size: 0.22
  also: [squeeze bottle]
  kind: [bottle, lab equipment]
  rare: true
  uses: [rinse glassware, squirt distilled water, top up a solution, rinse an electrode,
    wash residue down the flask]
bunsen burner:
  size: 0.16
  kind: [lab equipment]
  rare: true
  uses: [heat a test tube, sterilise a loop, do a flame test, get an open flame, heat a crucible,
    bend glass tubing in a flame]
hot plate:
  size: 0.28
  also: [hotplate]
  kind: [lab equipment]
  rare: true
  uses: [heat a beaker, warm a solution without a flame, keep a sample hot, boil off a solvent,
    melt agar]
magnetic stirrer:
  size: 0.22
  also: [stir plate]
  kind: [lab equipment]
  rare: true
  uses: [stir a solution, dissolve a powder, mix for hours, keep a liquid stirred without my hands,
    keep a suspension from settling, spin a stir bar in a flask]
vortex mixer:
  size: 0.16
  also: [vortexer]
  kind: [lab equipment]
  rare: true
  uses: [mix a tube quickly, resuspend a pellet, shake a sample, agitate an eppendorf,
    homogenise a small sample]
centrifuge:
  size: 0.45
  kind: [lab equipment, machine]
  rare: true
  uses: [spin down samples, separate blood, pellet cells, separate solids from a liquid,
    get plasma or serum from blood, spin tubes at high speed]
analytical balance:
  size: 0.33
  also: [lab balance, lab scale]
  kind: [scale, lab equipment]
  rare: true
  uses: [weigh a sample precisely, measure milligrams, weigh out a reagent,
    find the exact mass of a powder, weigh to four decimal places]
ph meter:
  size: 0.22
  kind: [lab equipment]
  rare: true
  uses: [measure acidity, check a buffer, test the water, see if a solution is acidic or alkaline,
    check the acidity of soil or a pool]
spectrometer:
  size: 0.5
  also: [spectrophotometer]
  kind: [lab equipment]
  rare: true
  uses: [measure absorbance, find a concentration, identify a compound, read the optical density,
    analyse wavelengths of light]
thermal cycler:
  size: 0.4
  also: [pcr machine]
  kind: [lab equipment, machine]
  rare: true
  uses: [amplify dna, run a pcr, test for a gene, copy a dna fragment, genotype some samples]
incubator:
  size: 0.8
  kind: [lab equipment]
  rare: true
  uses: [grow cultures, keep cells warm, hatch eggs, keep samples at body temperature,
    leave plates at 37 degrees overnight, let bacteria multiply in the warm]
autoclave:
  size: 0.7
  also: [sterilizer, steriliser]
  kind: [lab equipment, machine]
  rare: true
  uses: [sterilise instruments, kill microbes with steam, treat biological waste,
    make equipment sterile, decontaminate surgical tools, sterilise growth media]
water bath:
  size: 0.42
  kind: [lab equipment]
  rare: true
  uses: [warm samples gently, thaw a reagent, hold a steady temperature,
    warm up cell culture medium, heat shock some cells]
fume hood:
  size: 1.8
  also: [fume cupboard]
  kind: [lab equipment]
  rare: true
  uses: [work with toxic fumes, handle solvents safely, vent a reaction,
    avoid breathing dangerous vapours, pour concentrated acid safely,
    this reaction gives off poisonous gas]
biosafety cabinet:
  size: 1.6
  also: [laminar flow hood]
  kind: [lab equipment]
  rare: true
  uses: [handle pathogens safely, keep cultures sterile, work with cells, handle a live virus,
    do aseptic tissue culture]
glove box:
  size: 1.4
  kind: [lab equipment]
  rare: true
  uses: [work without oxygen, handle air sensitive chemicals, isolate a hazard, work under argon,
    handle lithium in an inert atmosphere]
desiccator:
  size: 0.3
  kind: [lab equipment]
  rare: true
  uses: [keep samples dry, cool a crucible, store what absorbs moisture,
    keep humidity away from a powder, dry a sample over silica gel]
retort stand:
  size: 0.6
  also: [ring stand, clamp stand]
  kind: [lab equipment]
  rare: true
  uses: [hold a flask over a flame, support a burette, set up apparatus,
    clamp glassware above the bench, suspend a thermometer in a beaker]
vacuum pump:
  size: 0.4
  kind: [pump, lab equipment]
  rare: true
  uses: [evacuate a chamber, filter by suction, degas a liquid, suck the air out of a vessel,
    lower the pressure in a system]
gas cylinder:
  size: 1.4
  also: [gas bottle, gas tank, oxygen tank]
  kind: [tank]
  rare: true
  uses: [supply compressed gas, feed a welding torch, store nitrogen, fill balloons with helium,
    give a patient oxygen, the barbecue is out of propane]
dewar:
  size: 0.6
  also: [liquid nitrogen tank]
  kind: [tank, lab equipment]
  rare: true
  uses: [hold liquid nitrogen, freeze samples fast, keep cells very cold, snap freeze tissue,
    carry cryogenic liquid]
sharps container:
  size: 0.25
  also: [sharps bin]
  kind: [bin]
  rare: true
  uses: [dispose of needles, throw away blades safely, discard a used syringe,
    get rid of used lancets, avoid a needlestick injury]
biohazard bin:
  size: 0.55
  also: [biohazard waste bin]
  kind: [bin]
  rare: true
  uses: [dispose of contaminated waste, throw away used cultures, discard infected gloves,
    throw out bloody dressings, get rid of clinical waste]
eyewash station:
  size: 0.35
  also: [eye wash, safety shower]
  kind: [safety equipment]
  rare: true
  uses: [rinse chemicals from my eyes, something splashed in my face, flush off acid,
    I got bleach in my eye, wash grit out of a burning eye]
spill kit:
  size: 0.5
  kind: [safety equipment]
  rare: true
  uses: [contain a chemical spill, soak up leaked oil, clean up something hazardous,
    acid has leaked on the lab floor, absorb a puddle of fuel or solvent]
scalpel:
  size: 0.15
  kind: [tool]
  rare: true
  uses: [dissect a specimen, make a fine cut, trim a sample, make a surgical incision,
    slice tissue thinly]
oscilloscope:
  size: 0.36
  kind: [lab equipment, electronics]
  rare: true
  uses: [look at a waveform, debug a circuit, measure a signal's frequency, see noise on a signal,
    check the timing of pulses]
multimeter:
  size: 0.18
  also: [voltmeter]
  kind: [tool, electronics]
  rare: true
  uses: [measure a voltage, test a battery, check a wire for a break, see if a circuit is live,
    measure resistance or current, find out if a fuse has blown, trace a short circuit,
    check electrical continuity]
bench power supply:
  size: 0.28
  also: [power supply]
  kind: [lab equipment, electronics]
  rare: true
  uses: [power a prototype, set an exact voltage, limit the current, feed twelve volts to a board,
    supply adjustable dc]
signal generator:
  size: 0.3
  also: [function generator]
  kind: [lab equipment, electronics]
  rare: true
  uses: [make a test signal, drive a circuit with a sine wave, test an amplifier,
    produce a square wave, sweep through frequencies]
soldering iron:
  size: 0.22
  also: [soldering station]
  kind: [tool]
  rare: true
  uses: [solder a wire, repair a circuit board, attach components, rejoin a broken connection,
    a wire came off the board, replace a blown capacitor, build an electronics kit]
circuit board:
  size: 0.12
  also: [pcb, breadboard, microcontroller]
  kind: [electronics]
  rare: true
  uses: [build a circuit, prototype a device, control a motor, do an arduino project,
    wire up sensors and leds]
3d printer:
  size: 0.5
  kind: [machine]
  rare: true
  uses: [print a plastic part, make a prototype, make a replacement bracket,
    turn a cad model into an object, fabricate a custom enclosure]
filament spool:
  size: 0.2
  also: [filament]
  rare: true
  uses: [feed the 3d printer, print in another colour, reload the plastic, I have run out of pla,
    get material for a 3d print]
laser cutter:
  size: 1.0
  kind: [machine]
  rare: true
  uses: [cut acrylic, engrave wood, cut precise shapes, etch a logo on a plaque,
    cut a stencil from a vector file]
electric motor:
  size: 0.2
  also: [motor, servo]
  rare: true
  uses: [drive a wheel, turn a shaft, move a mechanism, make my robot's joints move,
    turn electricity into rotation]
robot:
  size: 0.8
  kind: [machine]
  uses: [automate a task, fetch things for me, test my code on hardware,
    run an autonomous navigation demo, have a machine do a repetitive chore]
robot arm:
  size: 0.8
  also: [robotic arm, manipulator]
  kind: [robot]
  rare: true
  uses: [pick and place parts, automate assembly, grasp an object, load parts with a gripper,
    test a manipulation program]
calibration board:
  size: 0.5
  also: [calibration target]
  kind: [board]
  flat: true
  rare: true
  uses: [calibrate a camera, measure lens distortion, align two sensors, find the camera intrinsics,
    show a checkerboard to the sensor]
