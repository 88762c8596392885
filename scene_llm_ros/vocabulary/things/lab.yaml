# Laboratory equipment. The keys are explained in docs/vocabulary.md.

lab bench:
  size: 2.2
  also: [laboratory bench]
  kind: [workbench]
  spoken: true
  uses: [run an experiment, set up apparatus, prepare samples]
microscope:
  size: 0.4
  kind: [lab equipment]
  uses: [look at cells, magnify a tiny sample, examine a slide, see bacteria,
    see something too small for the naked eye]
microscope slide:
  size: 0.075
  kind: [lab equipment]
  rare: true
  uses: [mount a specimen, prepare a smear, view a sample under the microscope]
telescope:
  size: 1.1
  rare: true
  uses: [look at the stars, see the moon up close, see something far away]
beaker:
  size: 0.12
  kind: [glassware]
  rare: true
  uses: [mix a solution, heat a liquid, hold chemicals, pour a liquid into something]
conical flask:
  size: 0.18
  also: [flask, erlenmeyer flask, volumetric flask]
  kind: [glassware]
  rare: true
  uses: [swirl a solution, do a titration, grow a culture]
test tube:
  size: 0.13
  kind: [glassware, tube]
  rare: true
  uses: [hold a small sample, run a reaction, collect a specimen]
test tube rack:
  size: 0.22
  also: [tube rack]
  kind: [rack, lab equipment]
  rare: true
  uses: [keep tubes upright, organise samples, carry test tubes]
graduated cylinder:
  size: 0.27
  also: [measuring cylinder]
  kind: [glassware]
  rare: true
  uses: [measure a volume of liquid, pour an exact amount, dilute a solution]
burette:
  size: 0.65
  kind: [glassware]
  rare: true
  uses: [titrate an acid, add liquid drop by drop, dispense a measured volume]
petri dish:
  size: 0.09
  kind: [lab equipment]
  rare: true
  uses: [grow bacteria, culture cells, plate a sample]
vial:
  size: 0.05
  also: [sample tube]
  kind: [container, lab equipment]
  rare: true
  uses: [store a sample, keep a small dose, freeze a specimen]
well plate:
  size: 0.13
  also: [microplate]
  kind: [lab equipment]
  rare: true
  uses: [run many assays at once, screen samples, culture cells in wells]
pipette:
  size: 0.24
  also: [micropipette, dropper]
  kind: [lab equipment]
  rare: true
  uses: [transfer a tiny amount of liquid, measure microlitres, add drops to a sample,
    dispense an exact small volume]
pipette tip box:
  size: 0.12
  also: [pipette tips]
  kind: [box, lab equipment]
  rare: true
  uses: [fit a clean tip, avoid contaminating samples, restock the pipette]
syringe:
  size: 0.12
  rare: true
  uses: [give an injection, draw up a liquid, take a blood sample]
reagent bottle:
  size: 0.2
  also: [chemical bottle, reagent]
  kind: [bottle, lab equipment]
  rare: true
  uses: [store chemicals, get a solvent, keep a stock solution]
wash bottle:
  size: 0.22
  also: [squeeze bottle]
  kind: [bottle, lab equipment]
  rare: true
  uses: [rinse glassware, squirt distilled water, top up a solution]
bunsen burner:
  size: 0.16
  kind: [lab equipment]
  rare: true
  uses: [heat a test tube, sterilise a loop, do a flame test, get an open flame]
hot plate:
  size: 0.28
  also: [hotplate]
  kind: [lab equipment]
  rare: true
  uses: [heat a beaker, warm a solution without a flame, keep a sample hot]
magnetic stirrer:
  size: 0.22
  also: [stir plate]
  kind: [lab equipment]
  rare: true
  uses: [stir a solution, dissolve a powder, mix for hours, keep a liquid stirred without my hands]
vortex mixer:
  size: 0.16
  also: [vortexer]
  kind: [lab equipment]
  rare: true
  uses: [mix a tube quickly, resuspend a pellet, shake a sample]
centrifuge:
  size: 0.45
  kind: [lab equipment, machine]
  rare: true
  uses: [spin down samples, separate blood, pellet cells, separate solids from a liquid]
analytical balance:
  size: 0.33
  also: [lab balance, lab scale]
  kind: [scale, lab equipment]
  rare: true
  uses: [weigh a sample precisely, measure milligrams, weigh out a reagent]
ph meter:
  size: 0.22
  kind: [lab equipment]
  rare: true
  uses: [measure acidity, check a buffer, test the water]
spectrometer:
  size: 0.5
  also: [spectrophotometer]
  kind: [lab equipment]
  rare: true
  uses: [measure absorbance, find a concentration, identify a compound]
thermal cycler:
  size: 0.4
  also: [pcr machine]
  kind: [lab equipment, machine]
  rare: true
  uses: [amplify dna, run a pcr, test for a gene]
incubator:
  size: 0.8
  kind: [lab equipment]
  rare: true
  uses: [grow cultures, keep cells warm, hatch eggs, keep samples at body temperature]
autoclave:
  size: 0.7
  also: [sterilizer, steriliser]
  kind: [lab equipment, machine]
  rare: true
  uses: [sterilise instruments, kill microbes with steam, treat biological waste,
    make equipment sterile]
water bath:
  size: 0.42
  kind: [lab equipment]
  rare: true
  uses: [warm samples gently, thaw a reagent, hold a steady temperature]
fume hood:
  size: 1.8
  also: [fume cupboard]
  kind: [lab equipment]
  rare: true
  uses: [work with toxic fumes, handle solvents safely, vent a reaction,
    avoid breathing dangerous vapours]
biosafety cabinet:
  size: 1.6
  also: [laminar flow hood]
  kind: [lab equipment]
  rare: true
  uses: [handle pathogens safely, keep cultures sterile, work with cells]
glove box:
  size: 1.4
  kind: [lab equipment]
  rare: true
  uses: [work without oxygen, handle air sensitive chemicals, isolate a hazard]
desiccator:
  size: 0.3
  kind: [lab equipment]
  rare: true
  uses: [keep samples dry, cool a crucible, store what absorbs moisture]
retort stand:
  size: 0.6
  also: [ring stand, clamp stand]
  kind: [lab equipment]
  rare: true
  uses: [hold a flask over a flame, support a burette, set up apparatus]
vacuum pump:
  size: 0.4
  kind: [pump, lab equipment]
  rare: true
  uses: [evacuate a chamber, filter by suction, degas a liquid]
gas cylinder:
  size: 1.4
  also: [gas bottle, gas tank, oxygen tank]
  kind: [tank]
  rare: true
  uses: [supply compressed gas, feed a welding torch, store nitrogen]
dewar:
  size: 0.6
  also: [liquid nitrogen tank]
  kind: [tank, lab equipment]
  rare: true
  uses: [hold liquid nitrogen, freeze samples fast, keep cells very cold]
sharps container:
  size: 0.25
  also: [sharps bin]
  kind: [bin]
  rare: true
  uses: [dispose of needles, throw away blades safely, discard a used syringe]
biohazard bin:
  size: 0.55
  also: [biohazard waste bin]
  kind: [bin]
  rare: true
  uses: [dispose of contaminated waste, throw away used cultures, discard infected gloves]
eyewash station:
  size: 0.35
  also: [eye wash, safety shower]
  kind: [safety equipment]
  rare: true
  uses: [rinse chemicals from my eyes, something splashed in my face, flush off acid]
spill kit:
  size: 0.5
  kind: [safety equipment]
  rare: true
  uses: [contain a chemical spill, soak up leaked oil, clean up something hazardous]
scalpel:
  size: 0.15
  kind: [tool]
  rare: true
  uses: [dissect a specimen, make a fine cut, trim a sample]
oscilloscope:
  size: 0.36
  kind: [lab equipment, electronics]
  rare: true
  uses: [look at a waveform, debug a circuit, measure a signal's frequency]
multimeter:
  size: 0.18
  also: [voltmeter]
  kind: [tool, electronics]
  rare: true
  uses: [measure a voltage, test a battery, check a wire for a break, see if a circuit is live,
    measure resistance or current]
bench power supply:
  size: 0.28
  also: [power supply]
  kind: [lab equipment, electronics]
  rare: true
  uses: [power a prototype, set an exact voltage, limit the current]
signal generator:
  size: 0.3
  also: [function generator]
  kind: [lab equipment, electronics]
  rare: true
  uses: [make a test signal, drive a circuit with a sine wave, test an amplifier]
soldering iron:
  size: 0.22
  also: [soldering station]
  kind: [tool]
  rare: true
  uses: [solder a wire, repair a circuit board, attach components, rejoin a broken connection]
circuit board:
  size: 0.12
  also: [pcb, breadboard, microcontroller]
  kind: [electronics]
  rare: true
  uses: [build a circuit, prototype a device, control a motor]
3d printer:
  size: 0.5
  kind: [machine]
  rare: true
  uses: [print a plastic part, make a prototype, make a replacement bracket]
filament spool:
  size: 0.2
  also: [filament]
  rare: true
  uses: [feed the 3d printer, print in another colour, reload the plastic]
laser cutter:
  size: 1.0
  kind: [machine]
  rare: true
  uses: [cut acrylic, engrave wood, cut precise shapes]
electric motor:
  size: 0.2
  also: [motor, servo]
  rare: true
  uses: [drive a wheel, turn a shaft, move a mechanism]
robot:
  size: 0.8
  kind: [machine]
  uses: [automate a task, fetch things for me, test my code on hardware]
robot arm:
  size: 0.8
  also: [robotic arm, manipulator]
  kind: [robot]
  rare: true
  uses: [pick and place parts, automate assembly, grasp an object]
calibration board:
  size: 0.5
  also: [calibration target]
  kind: [board]
  flat: true
  rare: true
  uses: [calibrate a camera, measure lens distortion, align two sensors]
