# Washing, grooming and health. The keys are explained in docs/reference/formats.md.

toilet:
  size: 0.75
  also: [loo, lavatory, commode, wc]
  uses: [relieve myself, I need to pee, use the bathroom, I am going to be sick,
    answer the call of nature, my bladder is bursting, I am desperate for the loo, I need to poo,
    I have diarrhoea, I feel like throwing up, go for a wee, I need the restroom urgently,
    do a number two]
toilet seat:
  size: 0.45
  also: [toilet lid]
  part_of: [toilet]
  uses: [sit on the toilet, cover the bowl, put the seat down]
toilet tank:
  size: 0.45
  also: [cistern]
  part_of: [toilet]
  uses: [hold water for flushing, flush the toilet, fix a running toilet]
urinal:
  size: 0.65
  rare: true
  uses: [pee standing up, relieve myself, use the men's room, take a quick leak in the gents,
    have a wee without waiting for a cubicle]
bidet:
  size: 0.55
  rare: true
  uses: [wash after using the toilet, rinse myself, freshen up, clean my bottom with water,
    do intimate washing without paper]
bathroom stall:
  size: 1.7
  also: [stall, toilet stall, toilet cubicle]
  rare: true
  uses: [use the toilet in private, find a free toilet, change clothes unseen,
    lock myself in at a public restroom, find a vacant cubicle in the ladies]
bathroom stall door:
  size: 1.4
  also: [stall door]
  kind: [door]
  part_of: [bathroom stall]
  uses: [close the stall, get privacy on the toilet, see if the stall is taken]
bathtub:
  size: 1.6
  also: [bath, tub, bath tub]
  uses: [take a bath, have a long soak, bathe the children, wash myself, relax in hot water,
    unwind and soothe aching muscles, lie back in bubbles, the kids are covered in mud,
    wash the smelly dog, soak with epsom salts, pamper myself after a stressful day,
    warm up in deep hot water]
shower:
  size: 2.0
  also: [shower stall, shower cubicle]
  uses: [wash myself, get clean after exercise, wash my hair, I am sweaty,
    freshen up in the morning, take a shower, I feel filthy, I stink after the gym,
    rinse off sand or chlorine, have a quick wash before work, I am covered in mud and grime,
    stand under hot running water, I have not washed for days]
shower wall:
  size: 1.8
  also: [bath wall]
  part_of: [shower, bathtub]
  uses: [keep water in the shower, enclose the shower, hold the shower fittings]
shower floor:
  size: 1.0
  also: [shower tray]
  part_of: [shower]
  uses: [stand while showering, drain the shower water, keep water off the floor]
shower door:
  size: 1.7
  also: [shower screen]
  kind: [door]
  flat: true
  rare: true
  uses: [keep water in the shower, step into the shower, keep the steam in,
    stop spray soaking the bathroom, shut myself in the cubicle to wash]
shower curtain:
  size: 1.8
  kind: [curtain]
  flat: true
  rare: true
  uses: [keep water off the floor, shower in private, stop splashes from the bath,
    screen the tub while I wash, the bathroom floods whenever I rinse off]
shower curtain rod:
  size: 1.4
  also: [shower rod]
  kind: [curtain rod]
  part_of: [shower, bathtub]
  uses: [hang a shower curtain, hang something to drip, slide the curtain shut]
shower head:
  size: 0.2
  also: [showerhead]
  rare: true
  uses: [rinse my hair, spray water over me, wash off soap, hose down the dog in the tub,
    change the water pressure or spray]
shower caddy:
  size: 0.4
  rare: true
  uses: [hold shampoo in the shower, keep soap within reach, carry toiletries,
    bottles are cluttering the edge of the tub, take my wash things to the dorm bathroom]
bath mat:
  size: 0.75
  also: [bathmat]
  kind: [mat]
  rare: true
  uses: [step out of the shower without slipping, dry my feet, keep the bathroom floor dry,
    the wet tiles are slippery underfoot, stand on something while I drip dry]
towel:
  size: 0.65
  flat: true
  uses: [dry my hands, wipe up a spill, I am wet after a shower, dry my hair, wipe off sweat,
    I got soaked in the rain, I am dripping after a swim, lie on the sand at the beach,
    rub down the wet dog, dry off after a bath, mop my brow at the gym,
    I am drenched and need drying]
bath towel:
  size: 0.9
  kind: [towel]
  spoken: true
  uses: [dry off after a bath, wrap myself after a shower, take to the pool,
    bundle up a child fresh from the tub, I stepped out of the shower dripping]
hand towel:
  size: 0.45
  kind: [towel]
  spoken: true
  uses: [dry my hands, dry my face, my hands are wet, my fingers are dripping after washing,
    pat my chin dry after shaving]
washcloth:
  size: 0.28
  also: [flannel, face cloth]
  kind: [towel]
  rare: true
  uses: [wash my face, scrub in the bath, cool a fevered forehead, wipe a toddler's grubby face,
    make a warm compress]
towel rack:
  size: 0.6
  also: [towel rail, towel bar, towel holder]
  kind: [rack]
  flat: true
  rare: true
  uses: [hang up a wet towel, let towels dry, keep a towel within reach,
    damp towels keep ending up on the floor, warm my towel before a bath]
toilet paper:
  size: 0.12
  also: [toilet roll, loo roll, toilet paper roll, toilet tissue]
  uses: [wipe after using the toilet, blow my nose, replace the empty roll, wipe my bottom,
    we are out of loo roll, clean myself after a poo, restock the restroom stall,
    dab a shaving nick]
toilet paper holder:
  size: 0.18
  also: [toilet roll holder, toilet paper dispenser]
  kind: [dispenser]
  rare: true
  uses: [hold the toilet roll, keep paper by the toilet, tear off toilet paper,
    put on a fresh loo roll, the roll keeps falling on the floor]
toilet seat cover dispenser:
  size: 0.4
  also: [seat cover dispenser]
  kind: [dispenser]
  flat: true
  rare: true
  uses: [cover a public toilet seat, sit hygienically, get a paper seat cover,
    the public loo looks germy, avoid touching a shared seat]
paper towel dispenser:
  size: 0.4
  also: [towel dispenser]
  kind: [dispenser]
  rare: true
  uses: [dry my hands, get a paper towel, wipe up a spill,
    pull a sheet after washing in the restroom, grab something disposable for dripping fingers]
hand dryer:
  size: 0.3
  kind: [appliance]
  rare: true
  uses: [dry my hands, my hands are wet, dry off without paper, blow warm air on dripping fingers,
    the restroom has no towels left]
toilet brush:
  size: 0.4
  kind: [brush]
  rare: true
  uses: [scrub the toilet, clean the bowl, remove toilet stains, there are skid marks in the loo,
    get limescale from under the rim]
plunger:
  size: 0.45
  rare: true
  uses: [unblock the toilet, clear a clogged drain, the sink will not drain,
    the water is backing up and overflowing, the loo is blocked and will not flush,
    the plughole is bunged up]
soap dispenser:
  size: 0.18
  also: [hand soap, liquid soap, soap bottle]
  kind: [soap, dispenser]
  uses: [wash my hands, get rid of germs, my hands are greasy, clean up before eating,
    lather up after using the toilet, I just handled raw chicken,
    my fingers are grimy from gardening, get a squirt of hand wash, scrub up before cooking]
bar of soap:
  size: 0.09
  also: [soap bar]
  kind: [soap]
  rare: true
  uses: [wash my hands, lather up in the bath, wash my body, scrub grime off my skin,
    hand wash a stained collar]
soap dish:
  size: 0.13
  also: [soap holder]
  rare: true
  uses: [hold the soap, let the soap dry, keep the basin tidy, the soap goes soggy and slimy,
    the bar keeps sliding into the sink]
hand sanitizer:
  size: 0.16
  also: [sanitizer, hand sanitiser, sanitiser, hand gel, hand sanitizer dispenser]
  rare: true
  uses: [disinfect my hands, kill germs without water, avoid catching a cold,
    I touched something germy on the bus, clean up after shaking hands in flu season]
shampoo:
  size: 0.2
  also: [shampoo bottle]
  kind: [toiletry, bottle]
  rare: true
  uses: [wash my hair, my hair is greasy, get rid of dandruff, my scalp is itchy and flaky,
    get chlorine or gel out of my hair]
conditioner:
  size: 0.2
  also: [conditioner bottle]
  kind: [toiletry, bottle]
  rare: true
  uses: [soften my hair, untangle my hair, care for dry hair, my hair is frizzy and brittle,
    treat split ends and add shine]
shower gel:
  size: 0.2
  also: [body wash]
  kind: [toiletry, soap]
  rare: true
  uses: [wash my body, lather in the shower, smell fresh, soap off sweat after a workout,
    make the bath foamy]
loofah:
  size: 0.14
  also: [loofa, bath sponge]
  kind: [toiletry]
  rare: true
  uses: [scrub my skin, exfoliate, wash my back, slough off dead flaky skin, rub off old fake tan]
toothbrush:
  size: 0.18
  also: [tooth brush]
  kind: [toiletry]
  uses: [brush my teeth, freshen my breath, get ready for bed, keep my teeth clean,
    I have bad breath, my teeth feel furry, scrub off plaque, my mouth tastes awful in the morning,
    clean my mouth before the dentist, I just ate sweets or garlic, clean around my braces]
toothpaste:
  size: 0.17
  kind: [toiletry]
  rare: true
  uses: [brush my teeth, prevent cavities, freshen my breath, whiten stained teeth,
    protect sensitive enamel with fluoride]
dental floss:
  size: 0.05
  also: [floss]
  kind: [toiletry]
  rare: true
  uses: [clean between my teeth, something is stuck in my teeth, care for my gums,
    popcorn is wedged between my molars, remove plaque along the gum line]
mouthwash:
  size: 0.2
  also: [mouthwash bottle]
  kind: [toiletry]
  rare: true
  uses: [rinse my mouth, get rid of bad breath, gargle, my breath smells of garlic and onions,
    soothe mouth ulcers and sore gums]
razor:
  size: 0.15
  also: [shaver, electric razor]
  kind: [toiletry]
  rare: true
  uses: [shave my beard, shave my legs, get rid of stubble, my face is scratchy and unshaven,
    my armpits are hairy, get rid of my moustache, look clean shaven for an interview]
shaving cream:
  size: 0.17
  also: [shaving foam]
  kind: [toiletry]
  rare: true
  uses: [lather up for a shave, avoid razor burn, soften my beard, shaving gives me a rash,
    help the blade glide over stubble]
deodorant:
  size: 0.14
  also: [antiperspirant]
  kind: [toiletry]
  rare: true
  uses: [stop body odour, smell fresh, keep my armpits dry, I smell of sweat, my underarms stink,
    freshen up with no time to shower, prevent sweat patches]
perfume:
  size: 0.1
  also: [cologne, aftershave]
  kind: [toiletry]
  rare: true
  uses: [smell nice, get ready for a date, put on a scent, dab on some fragrance or cologne,
    smell lovely for a special evening]
lotion:
  size: 0.17
  also: [moisturizer, moisturiser, hand cream, lotion bottle]
  kind: [toiletry]
  rare: true
  uses: [soothe dry skin, moisturise my hands, my skin is cracked, my hands are chapped and itchy,
    my elbows and heels are rough, calm eczema or peeling sunburn]
sunscreen:
  size: 0.16
  also: [sun cream, sunblock]
  kind: [toiletry]
  rare: true
  uses: [avoid sunburn, protect my skin from the sun, get ready for the beach,
    I burn easily in summer, put on spf before sunbathing, the uv is strong today]
makeup:
  size: 0.12
  also: [cosmetics, lipstick, mascara]
  kind: [toiletry]
  rare: true
  uses: [do my face, get ready for a night out, cover a blemish, hide dark circles under my eyes,
    put on lipstick and mascara, I look pale and washed out]
hairbrush:
  size: 0.22
  also: [hair brush]
  kind: [brush, toiletry]
  rare: true
  uses: [brush my hair, get the tangles out, my hair is a mess, I woke up with bed head,
    smooth my knotted hair into a ponytail]
comb:
  size: 0.17
  kind: [toiletry]
  rare: true
  uses: [comb my hair, part my hair, tidy my beard, get the tangles out, my hair is a mess,
    check for head lice and nits, slick back my fringe]
hair dryer:
  size: 0.25
  also: [hair drier, hairdryer, blow dryer]
  kind: [appliance]
  uses: [dry my hair, my hair is wet, style my hair, I just washed my hair, give myself a blowout,
    I cannot go out with a damp head, add volume with hot air,
    my locks are dripping after the shower, blow dry the dog after its bath]
hair straightener:
  size: 0.28
  also: [curling iron, flat iron]
  kind: [appliance]
  rare: true
  uses: [straighten my hair, curl my hair, style my hair, tame my frizz,
    get sleek smooth locks for a party]
nail clippers:
  size: 0.07
  also: [nail file]
  kind: [toiletry]
  rare: true
  uses: [trim my nails, fix a broken nail, cut my toenails, my fingernails are too long,
    snip off a hangnail, do a manicure]
tweezers:
  size: 0.09
  also: [forceps]
  rare: true
  uses: [pull out a splinter, pluck my eyebrows, pick up something tiny, remove a tick or bee sting,
    I have a thorn in my finger, get out an ingrown hair]
cotton swabs:
  size: 0.09
  also: [cotton buds, cotton balls]
  kind: [toiletry]
  rare: true
  uses: [clean a small wound, remove makeup, clean a tight spot, my ears are waxy,
    fix smudged eyeliner or nail polish]
toiletry bag:
  size: 0.25
  also: [wash bag, makeup bag]
  kind: [bag]
  rare: true
  uses: [pack my toiletries, take my toothbrush on a trip, keep cosmetics together,
    stop shampoo leaking in my luggage, take wash things for an overnight stay]
tissue box:
  size: 0.22
  also: [tissue, box of tissues, kleenex]
  kind: [box]
  uses: [blow my nose, wipe away tears, I am about to sneeze, I have a runny nose,
    dab a small spill, I have the sniffles, this sad film is making me cry, my nose is bleeding,
    my hay fever has my eyes streaming, I am all snotty with a cold, comfort someone who is sobbing]
wet wipes:
  size: 0.18
  also: [wipes, baby wipes]
  rare: true
  uses: [clean sticky hands, wipe a baby, disinfect a surface,
    the toddler has jam all over its face, freshen up with no water nearby]
diaper:
  size: 0.25
  also: [nappy]
  rare: true
  uses: [change the baby, keep the baby dry, the baby has soiled itself,
    the little one has done a poo, the nappy is wet and smelly]
potty:
  size: 0.35
  rare: true
  uses: [toilet train a toddler, my child needs to pee, teach a child to use the toilet,
    get my two year old out of nappies, the toilet is too big for my toddler]
bathroom scale:
  size: 0.32
  also: [weighing scale]
  kind: [scale]
  rare: true
  uses: [weigh myself, check my weight, see if my diet is working, have I put on a few pounds,
    see how many kilos I have lost, check whether my suitcase is too heavy]
first aid kit:
  size: 0.28
  also: [medical kit]
  uses: [treat a wound, I cut my finger, someone is hurt, dress a burn, stop the bleeding,
    there has been an accident, a child fell and scraped a knee, I need antiseptic and gauze,
    I scalded my hand, treat a bee sting or a bite, a colleague is injured at work,
    I stepped on broken glass]
bandage:
  size: 0.08
  also: [band aid, plaster, gauze]
  rare: true
  uses: [cover a cut, stop the bleeding, wrap a sprained ankle, I grazed my knee, I have a blister,
    put a plaster on a paper cut, my new shoes rubbed my heel raw, strap up a sore wrist]
medicine:
  size: 0.09
  also: [pills, medication, pill bottle, painkillers]
  rare: true
  uses: [I have a headache, ease the pain, take my daily dose, I feel ill,
    I have a fever and a cough, my stomach hurts, relieve my allergies, I have a splitting migraine,
    I have heartburn or indigestion, I am hungover and nauseous,
    take something for toothache or flu]
thermometer:
  size: 0.14
  rare: true
  uses: [take my temperature, check for a fever, measure how hot something is,
    see if the meat is cooked through, check the temperature of a liquid,
    my child's forehead feels hot, I think I am burning up]
inhaler:
  size: 0.08
  rare: true
  uses: [ease an asthma attack, I am short of breath, stop wheezing,
    my chest is tight and I am gasping, take a puff before exercise]
ice pack:
  size: 0.2
  also: [cold pack]
  rare: true
  uses: [bring down swelling, soothe a bruise, I twisted my ankle, I bumped my head,
    I have a black eye, numb a pulled muscle or swollen knee]
hot water bottle:
  size: 0.32
  also: [heating pad]
  rare: true
  uses: [warm the bed, ease cramps, soothe an aching back, I have period pain,
    my feet are icy under the covers]
blood pressure monitor:
  size: 0.16
  rare: true
  uses: [check my blood pressure, measure my pulse, keep an eye on my heart,
    the doctor says I have hypertension, take a reading when I feel lightheaded]
stethoscope:
  size: 0.3
  rare: true
  uses: [listen to a heartbeat, listen to the lungs, examine a patient, check a rattly chest,
    hear a heart murmur]
defibrillator:
  size: 0.35
  also: [aed]
  rare: true
  uses: [restart a heart, someone has collapsed, treat a cardiac arrest,
    he is unconscious with no pulse, give a shock during cpr, someone is having a heart attack]
wheelchair:
  size: 1.0
  also: [wheel chair]
  uses: [get around without walking, move a patient, I cannot walk, push grandma round the park,
    my legs are too weak to stand, take a disabled visitor around, get to the ward after surgery,
    help someone with limited mobility]
crutches:
  size: 1.25
  rare: true
  uses: [walk with a broken leg, keep weight off my foot, get about after an injury,
    hobble around in a plaster cast, I sprained my ankle and am limping]
walking stick:
  size: 0.9
  also: [cane]
  rare: true
  uses: [steady myself when walking, lean on it, walk with a bad hip, grandpa is wobbly on his feet,
    take the strain off an arthritic knee]
walking frame:
  size: 0.85
  also: [walker, rollator]
  rare: true
  uses: [walk without falling, help an elderly person get about, support myself on both sides,
    take first steps after a hip replacement, grandma is frail and keeps losing her balance]
