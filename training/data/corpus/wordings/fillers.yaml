# The words around a description, which leave its target unchanged.
# (a|b|) picks one alternative. Earlier entries are drawn more often.
# link, links: join a singular or plural noun to a predicate; also: joins two predicates; follow: a further sentence;
# opener, closer: empty words before and after a request; adjective, aside, attached_aside: details that say nothing
# of colour, size or place; part: a part of a landmark; rejected: rules out another object;
# unlisted: a label of the vocabulary -> everyday names for it that the vocabulary does not list.
# {P} a predicate; {L} a landmark with its article.

link:
  - "that is"
  - "which is"
  - "(that's|thats)"
  - "(located|positioned)"
  - "(sitting|standing)"
  - "(placed|situated)"
  - "(that|which) is (located|sitting|placed)"
  - "(, which is|, it is|, it's)"
  - "(, the one|, the one that is)"
  - "(that you see|you can see|found)"
  - "(that|which) (sits|stands|lies|rests)"
  - "(resting|lying|perched)"
  - "(sat|stood|parked)"
  - "(that|which) (should be|seems to be|happens to be)"
  - "(you'll find|you will see|i can see)"
  - "(set|kept|stationed)"
  - "(that|which) (can be found|can be seen)"
  - "(that's|which is) (currently|now|presently)"
  - "(that was|that's been|i) (left|put)"
  - "(, namely the one|, i mean the one|, specifically the one)"

links:
  - "that are"
  - "which are"
  - "(located|positioned|placed)"
  - "(sitting|standing)"
  - "(that|which) are (located|sitting)"
  - "(situated|found|you can see)"
  - "(that|which) (sit|stand|lie|rest)"
  - "(resting|lying|arranged)"
  - "(that|which) (should be|seem to be|happen to be)"
  - "(, the ones|, those|, the ones that are)"
  - "(set|kept|parked|stood)"
  - "(that|which) (can be found|have been put)"
  - "(you'll find|i can see)"

also:
  - "and"
  - ","
  - "and (also|is)"
  - "(, and|, also)"
  - "but (also|)"
  - "and (that is|which is|it is|it's)"
  - "(that is|which is)"
  - "(, and it is|, it's)"
  - "and (located|sitting)"
  - "(, plus|while also)"
  - "(||)"
  - "(as well as|and additionally)"
  - "(, as well as being|besides being)"
  - "and (furthermore|moreover|besides)"
  - "(yet|though|but still)"
  - "(and at the same time|while being|whilst being)"
  - "(&|plus)"
  - "(, and it's also|, which is also)"
  - "and (positioned|placed|situated|standing)"
  - "(, oh and|, and then)"

follow:
  - "it is {P}"
  - "(it's|its) {P}"
  - "(it is|it's) the one {P}"
  - "it is (located|placed|positioned|sitting|situated) {P}"
  - "(you will|you'll|you can) find it {P}"
  - "it is also {P}"
  - "(this one|this|that one) is {P}"
  - "it (should|will|would) be {P}"
  - "(the one|the one that is|) {P}"
  - "(i think|i believe|i'm pretty sure) (it's|it is) {P}"
  - "the (correct one|one you want|one i mean) is {P}"
  - "it (sits|stands|can be found|can be seen) {P}"
  - "(choose|pick|select|look for) the one {P}"
  - "(they are|they're) {P}"
  - "(make sure|note that|remember) it is {P}"
  - "(you'll|you should) (see|spot|notice) it {P}"
  - "it (lies|rests|lives|stays) {P}"
  - "it (ought to|must|has to|has got to) be {P}"
  - "(i mean|i'm after|i'm talking about) the one {P}"
  - "(i left|i put|we keep|i last saw) it {P}"
  - "it (appears|seems|happens) to be {P}"
  - "(specifically|namely|to be precise), the one {P}"
  - "(hint|clue|fyi|note): it's {P}"
  - "(go for|grab|aim for|try) the one {P}"
  - "(as i recall|if memory serves|last i checked), it was {P}"
  - "the (item|object|thing) (in question|i need) is {P}"
  - "(i reckon|i'd say|pretty sure) it's {P}"
  - "(should be|it'll be|gonna be) {P}"
  - "(you know|y'know), the one {P}"
  - "(to clarify|for reference|in case it helps), it is {P}"

opener:
  - "please"
  - "(hey|hi|hello|ok) robot,"
  - "(ok|okay) (so|,|)"
  - "(hey|hi|hello) (,|there,)"
  - "(now|next|then|first) (,|)"
  - "robot,"
  - "(so|well|alright|all right),"
  - "(look around the room|look around|have a look)."
  - "(um|uh|hmm|er),"
  - "(excuse me|sorry|pardon me),"
  - "(quick question|one more thing|question) (,|:)"
  - "in this (room|scene),"
  - "(i need your help|i need some help|help me out)."
  - "(listen|look|let's see),"
  - "(good morning|good evening|morning),"
  - "(actually|anyway|by the way|oh),"
  - "(this one is|this is) (easy|tricky|hard to describe)."
  - "(and|also|and now)"
  - "(thanks|great|good|perfect). (now|next)"
  - "(here is|here's) (your|the) next (task|job)."
  - "(oi|yo|hiya|howdy|heya),"
  - "(right then|righto|okey dokey),"
  - "(kindly|pls|plz)"
  - "(if you don't mind|if you would be so kind),"
  - "(when you get a chance|when you have a moment|whenever you're ready),"
  - "(do me a favor|do me a favour|do us a favour),"
  - "(good afternoon|greetings|evening),"
  - "(hang on|hold on|wait|one sec),"
  - "(let me think|let me see|hmm let's think),"
  - "(sorry to bother you|sorry to interrupt|apologies),"
  - "(task|request|instruction|new job):"
  - "(basically|honestly|like),"
  - "(mate|buddy|pal|assistant),"
  - "(before i forget|while you're at it|while you're there),"
  - "(lastly|finally|after that|meanwhile),"
  - "(yeah|yes|yep|sure),"
  - "(here goes|here's the thing|here we go)."
  - "(quick|quickly|real quick),"
  - "(i could use a hand|give me a hand|got a job for you)."
  - "(moving on|next up|one last thing),"

closer:
  - "(,|) please"
  - "(,|.) (thanks|thank you)"
  - ". (that is|that's) the one"
  - ". (choose|pick|select) (it|that one|this one)"
  - "for me (please|)"
  - "(, ok|, okay|, alright)"
  - "(right now|now|asap)"
  - ". (thanks a lot|many thanks|cheers|thx)"
  - ", robot"
  - "(if you can|if possible|when you can)"
  - ". (that's it|that is all|that's all)"
  - ". (you can't miss it|it's easy to spot|good luck)"
  - "(, i think|, i guess|, i believe)"
  - ". (hope that helps|sorry, hard to describe)"
  - ". (no rush|take your time|be quick)"
  - ", (ta|cheers mate|thanks a bunch)"
  - ". (much appreciated|much obliged|i appreciate it)"
  - ", (would you|will you|could you)"
  - "(if you don't mind|if you would|if it's no trouble)"
  - "(at your convenience|when you get a sec|whenever you like)"
  - "(straight away|at once|pronto|immediately)"
  - "(pls|plz|pretty please)"
  - ". (got it|understood|make sense)"
  - ", (mate|buddy|pal)"
  - ". (thanks in advance|ty|thank you kindly)"
  - ", (i reckon|i suppose|if i recall)"
  - ". (off you go|go ahead|over to you)"
  - ", (you know|yeah|innit)"
  - ". (you're a star|you're the best|nice one)"
  - ". (that'll do|that should do it|nothing else)"

adjective:
  - "wooden"
  - "round"
  - "open"
  - "(rectangular|square)"
  - "(metal|plastic)"
  - "closed"
  - "leather"
  - "empty"
  - "wood"
  - "circular"
  - "l-shaped"
  - "(padded|cushioned)"
  - "striped"
  - "patterned"
  - "plain"
  - "old"
  - "new"
  - "(shiny|glossy)"
  - "soft"
  - "fabric"
  - "(messy|cluttered)"
  - "(clean|tidy|neat)"
  - "dirty"
  - "modern"
  - "oval"
  - "folded"
  - "upholstered"
  - "(steel|stainless steel)"
  - "ceramic"
  - "curved"
  - "(comfy|comfortable)"
  - "(nice|pretty)"
  - "fancy"
  - "decorative"
  - "full"
  - "(wicker|woven)"
  - "floral"
  - "(antique|vintage)"
  - "broken"
  - "(regular|normal|ordinary|standard)"
  - "(flat|smooth)"
  - "(cylindrical|boxy)"
  - "(fluffy|fuzzy)"
  - "(dusty|stained)"
  - "(marble|stone)"
  - "(simple|basic)"
  - "(spare|usual|favorite)"
  - "(odd|weird|funny) looking"
  - "(square|rectangle) shaped"
  - "(portable|adjustable)"
  - "(oak|pine|walnut|bamboo)"
  - "(velvet|suede|corduroy)"
  - "(cotton|linen|woollen|wool)"
  - "(aluminium|aluminum|iron|metallic)"
  - "(porcelain|enamel|clay)"
  - "(rubber|vinyl|acrylic)"
  - "(rattan|cane)"
  - "(granite|concrete)"
  - "(laminate|plywood|veneered)"
  - "(checked|checkered|plaid|tartan)"
  - "(spotted|dotted|polka dot)"
  - "(quilted|tufted)"
  - "(knitted|crocheted|embroidered)"
  - "(carved|engraved|embossed)"
  - "(ornate|elaborate)"
  - "(sleek|stylish|elegant)"
  - "(shabby|tatty|scruffy)"
  - "(worn|battered|weathered)"
  - "(scratched|scuffed|dented)"
  - "(cracked|chipped|damaged)"
  - "(grubby|grimy|filthy|mucky)"
  - "(spotless|pristine|immaculate)"
  - "(polished|varnished|lacquered)"
  - "(matte|matt|textured)"
  - "(rough|bumpy|ribbed)"
  - "(sturdy|solid|robust)"
  - "(flimsy|rickety|wobbly|wonky)"
  - "(cheap|inexpensive)"
  - "(expensive|posh|pricey)"
  - "(ugly|hideous|tacky)"
  - "(lovely|beautiful|gorgeous|cute)"
  - "(cosy|cozy|plush|squishy)"
  - "(retro|old fashioned|dated)"
  - "(contemporary|minimalist|trendy)"
  - "(rustic|traditional|industrial)"
  - "(handmade|homemade|custom)"
  - "(hexagonal|triangular|octagonal)"
  - "(oblong|elliptical|spherical)"
  - "(angular|rounded|tapered)"
  - "(foldable|collapsible|stackable)"
  - "(wet|damp|dry)"
  - "(wrinkled|creased|rumpled)"
  - "(locked|unlocked|sealed)"
  - "(unused|used|secondhand)"
  - "(borrowed|rented|shared)"
  - "(trusty|beloved|favourite)"
  - "(damn|bloody|stupid|darn)"
  - "(quirky|peculiar|unusual)"
  - "(generic|everyday|typical)"
  - "(handy|useful|practical)"

aside:
  - "it has four legs"
  - "it is (made of|made from|made out of) (wood|metal|plastic|fabric)"
  - "it is (rectangular|square|round|oval) (in shape|)"
  - "it (is|looks) (open|closed|shut)"
  - "it looks a bit (worn|old|dirty)"
  - "its lid is (open|closed|off)"
  - "it has (wheels|arms|no arms|armrests)"
  - "(it is|it's) (empty|full|half full)"
  - "it is turned (on|off)"
  - "it has a (pattern|design|logo|print) on it"
  - "it has (stripes|dots|lines|writing) on it"
  - "(it's|it is) shaped like (a rectangle|a square|a circle|an l)"
  - "it (looks|seems) (comfortable|soft|new|heavy|sturdy)"
  - "it has a (curved|straight|padded|rounded) back"
  - "it has a (smooth|shiny|rough|matte) (surface|finish)"
  - "it is (partly|partially|slightly) (open|visible|cut off)"
  - "it is (hard|easy|difficult) to (see|spot|make out)"
  - "it (has|has got) (two|three|four) (sections|parts|tiers)"
  - "i (use|need) it (every day|a lot|later)"
  - "it is (messy|neat|tidy|cluttered)"
  - "it is (a bit|slightly|) (crooked|tilted|angled)"
  - "it (belongs to me|is mine|is ours)"
  - "it is (not in use|being used|unused)"
  - "it has a (wooden|metal|plastic) (frame|base|top)"
  - "(be careful|careful), it is (fragile|heavy|delicate)"
  - "it is (folded|unfolded|rolled up|crumpled)"
  - "it (looks|appears) (blurry|distorted|incomplete)"
  - "it is (upholstered|padded|cushioned)"
  - "it is (nothing special|pretty plain|quite ordinary)"
  - "it (swivels|rolls|folds up|slides)"
  - "it has no (markings|pattern|legs|writing)"
  - "it is (brand new|quite old|second hand)"
  - "the (surface|material|texture) is (smooth|soft|glossy)"
  - "it (doesn't|does not) work (well|anymore|)"
  - "it has an (odd|unusual|irregular) shape"
  - "it is (modern|classic|rustic) in style"
  - "you will know it when you see it"
  - "it (might|may) be (wet|dusty|sticky)"
  - "it has a (label|sticker|tag)"
  - "it is in (good|bad|decent) (shape|condition)"
  - "(i|we) (bought|got|ordered) it (last year|online|ages ago)"
  - "it was a (gift|present|bargain)"
  - "it (needs|could do with|could use) a (clean|wipe|polish)"
  - "it (wobbles|squeaks|creaks|rattles) (a bit|sometimes|)"
  - "(there's|there is) a (scratch|dent|chip|stain) on it"
  - "it weighs (a ton|a lot|next to nothing)"
  - "it (cost|was worth) (a fortune|very little)"
  - "(i love|i hate|i quite like) (it|that thing)"
  - "(nobody|hardly anyone|everyone) uses it"
  - "it feels (rough|soft|cold|silky) to the touch"
  - "it is (constructed|built|crafted) (of|from) (oak|steel|pine|bamboo)"
  - "(handle it|treat it) (gently|with care)"
  - "it's (falling apart|on its last legs|a bit knackered)"
  - "it's (good as new|in mint condition|barely used)"
  - "(i've|we've) had it (for years|forever|since college)"
  - "it (came|arrived) (yesterday|flat packed|last week)"
  - "the (paint|varnish|coating) is (peeling|flaking|chipped)"
  - "its (edges|corners) are (rounded|frayed|sharp)"
  - "it's (covered|caked) in (dust|fingerprints|grime)"
  - "it has sentimental value"
  - "(i forget|no idea|i can't recall) (what brand it is|who made it)"
  - "it's (an heirloom|an antique|a hand-me-down)"
  - "it (smells|looks) (musty|funny|fresh)"
  - "it is (waterproof|washable|adjustable)"
  - "it's (due|going) to be (replaced|sold|repaired)"
  - "it (features|sports|bears) a (floral|geometric|checked) (motif|print)"
  - "it isn't (mine|ours|anything fancy)"
  - "it's (rather|quite|dead) (stylish|ugly|handy)"
  - "(someone|somebody) (fixed|cleaned|mended) it recently"
  - "it's (plugged in|unplugged|switched off)"
  - "a (piece|bit|screw) is (missing|loose)"
  - "it's (handmade|custom built|mass produced)"
  - "(mind|watch) the (sharp edges|splinters)"
  - "it's still under warranty"
  - "(i'm|we're) (only borrowing|thinking of selling) it"
  - "it (gets|sees) (plenty of|little) use"
  - "the (design|styling) is (dated|sleek|retro)"
  - "it's (kinda|sorta) (boxy|curvy|lumpy)"
  - "it (does the job|works fine|serves its purpose)"

attached_aside:
  - "with wheels"
  - "(that is|that's) turned (on|off)"
  - "with (arms|no arms|armrests)"
  - "with (a pattern|a design|stripes|writing) (on it|)"
  - "made (of|from|out of) (wood|metal|plastic|leather)"
  - "(that is|which is) (open|closed|empty|full)"
  - "with (four|three|metal|wooden|thin) legs"
  - "with (a|the) lid (on|off|open|)"
  - "with (a|the) (curved|round|padded|mesh) back"
  - "(that|which) looks (old|new|worn|comfortable)"
  - "shaped like (a square|a rectangle|a circle|an l)"
  - "with (a|the) (glass|wooden|metal|flat) (top|frame|base)"
  - "without (arms|wheels|a pattern)"
  - "with (a logo|a sticker|a label) (on it|)"
  - "(i|we) (use|bought|talked about)"
  - "with (rounded|sharp) (corners|edges)"
  - "that is (slightly|a bit|partly) (open|crooked|tilted)"
  - "with a (shiny|smooth|matte) (finish|surface)"
  - "(that|which) (swivels|folds|rolls)"
  - "(that is|that's) (in use|not in use|broken)"
  - "with (a scratch|a dent|a chip|a stain) (on it|)"
  - "(built|crafted|fashioned) (of|from) (oak|steel|pine|bamboo)"
  - "(covered|upholstered|wrapped) in (velvet|fabric|vinyl)"
  - "(that|which) (wobbles|squeaks|creaks)"
  - "(i|we) (ordered|borrowed|mentioned|fixed) (yesterday|earlier|last week)"
  - "(that needs|in need of) (cleaning|repair|a wipe)"
  - "(featuring|bearing|sporting) a (floral|checked|geometric) (print|motif)"
  - "in (good|poor|mint) (condition|nick)"
  - "(that|which) has seen better days"
  - "on (casters|castors|rollers)"
  - "(lacking|missing|minus) (a lid|a leg|its label)"
  - "(that|which) (nobody|everyone) (uses|likes)"
  - "with (peeling|flaking|chipped) (paint|varnish)"
  - "of (modern|simple|traditional) design"
  - "(belonging|that belongs) to (me|us|my friend)"
  - "(i|we) got as a (gift|present)"
  - "with (frayed|bevelled|worn) edges"
  - "(that's|which is) (switched off|unplugged|plugged in)"
  - "(caked|coated) in (dust|grime)"
  - "(i love|i like|i can't stand)"

part:
  - "the (end|edge|side) of {L}"
  - "the (corner|middle|center) of {L}"
  - "the (foot|head) of {L}"
  - "(one|the far|the near|the other) (end|side) of {L}"
  - "the (base|bottom) of {L}"
  - "the (very end|very edge) of {L}"
  - "(a|one) corner of {L}"
  - "(part|a part|a section) of {L}"
  - "the (long|short) (side|end|edge) of {L}"
  - "the (arm|leg|frame) of {L}"
  - "the (far|near|inside) corner of {L}"
  - "the (open|narrow|wide) end of {L}"
  - "the (main|central) part of {L}"
  - "(one half|one edge) of {L}"
  - "the (centre|midpoint) of {L}"
  - "the (tip|extremity|tail end) of {L}"
  - "the (rim|lip|border) of {L}"
  - "(either|this|that) (end|side) of {L}"
  - "(a portion|a bit|a segment) of {L}"
  - "the (outer|inner|outside) (edge|corner) of {L}"
  - "the (body|bulk) of {L}"
  - "the (flank|margin|fringe) of {L}"
  - "one of the (ends|edges|corners|sides) of {L}"
  - "the (nearest|closest|opposite) (end|edge) of {L}"
  - "the (legs|feet|supports) of {L}"
  - "the (rounded|curved|straight) (end|edge) of {L}"
  - "the (perimeter|outline) of {L}"
  - "(some|any) (part|portion) of {L}"
  - "the (exposed|visible|free) (end|part) of {L}"
  - "the (midsection|middle bit|heart) of {L}"

rejected:
  - "not the one {P}"
  - "(it is|it's) not the one (that is|) {P}"
  - "ignore the one (that is|) {P}"
  - "(do not|don't) (pick|choose|select|take) the one {P}"
  - "i (don't|do not) (mean|want|need) the one {P}"
  - "the (other|wrong) one is {P}"
  - "there is (another|another one|a second one) {P}, (not that one|ignore it|skip that)"
  - "(skip|avoid|leave|disregard) the one {P}"
  - "the one {P} is (wrong|not it|not the one|incorrect)"
  - "(rather than|instead of|as opposed to) the one {P}"
  - "(never mind|forget|forget about) the one {P}"
  - "(anything but|other than|except) the one {P}"
  - "i'm not (after|talking about|referring to) the one {P}"
  - "(don't bother with|pay no attention to|steer clear of) the one {P}"
  - "(exclude|rule out|discount|omit) the one {P}"
  - "the one {P} (isn't it|won't do|doesn't count)"
  - "(definitely|certainly|obviously) not the one {P}"
  - "(don't confuse it|not to be confused) with the one {P}"
  - "(if you see|should you spot) one {P}, (that's not it|pass it by)"
  - "(no need for|i have no use for|no, not) the one {P}"

unlisted:
  chair: ["sitting chair", "side chair"]
  office chair: ["wheelie chair", "task chair"]
  armchair: ["club chair", "accent chair"]
  dining chair: ["dinner chair"]
  folding chair: ["fold up chair"]
  recliner: ["lazy boy", "lazyboy"]
  stool: ["counter stool", "tall seat"]
  bench: ["pew", "bench seat"]
  sofa: ["davenport", "chesterfield"]
  loveseat: ["two seat couch"]
  sectional: ["l couch", "wraparound couch"]
  ottoman: ["hassock", "tuffet"]
  bean bag: ["bean sack"]
  table: ["worktable", "work table"]
  dining table: ["eating table", "dining room table"]
  conference table: ["boardroom table"]
  coffee table: ["cocktail table", "center table"]
  end table: ["endtable", "lamp table"]
  desk: ["writing table", "study table"]
  counter: ["work surface", "benchtop"]
  kitchen counter: ["kitchen worktop", "kitchen bench"]
  cabinet: ["storage unit", "storage cupboard"]
  kitchen cabinet: ["kitchen unit"]
  filing cabinet: ["filecabinet", "file drawers"]
  bathroom vanity: ["sink cabinet", "washstand"]
  dresser: ["drawer unit", "tallboy"]
  wardrobe: ["clothes cupboard", "clothes cabinet"]
  nightstand: ["bed stand", "bed side table"]
  tv stand: ["television stand", "tv table"]
  shelf: ["wall shelf", "storage shelf"]
  bookshelf: ["book rack", "library shelf"]
  sideboard: ["buffet table"]
  coat rack: ["coat tree", "hall tree"]
  shoe rack: ["shoe stand"]
  bed: ["double bed", "twin bed"]
  bunk bed: ["bunkbed"]
  crib: ["baby bed"]
  pillow: ["bed pillow", "scatter cushion"]
  blanket: ["throw", "blankie"]
  duvet: ["doona", "bed cover"]
  rug: ["floor rug", "runner"]
  curtain: ["window covering", "window drape"]
  window blind: ["mini blind", "window slats"]
  door: ["room door", "entry door"]
  window: ["windowpane", "window pane"]
  stairs: ["flight of steps"]
  radiator: ["wall heater", "heating unit"]
  air conditioner: ["air con", "cooling unit"]
  light switch: ["lightswitch", "wall switch"]
  power outlet: ["power point", "wall plug"]
  pillar: ["support post"]
  partition: ["separator", "dividing wall"]
  lamp: ["lamplight", "accent light"]
  desk lamp: ["desk light", "task light"]
  table lamp: ["table light"]
  floor lamp: ["torchiere", "pole lamp"]
  ceiling light: ["downlight", "roof light"]
  plant: ["greenery", "indoor plant"]
  picture: ["pic", "framed print"]
  poster: ["wall print"]
  mirror: ["looking glass"]
  clock: ["timepiece"]
  vase: ["flower holder", "urn"]
  fan: ["box fan", "pedestal fan"]
  figurine: ["knick knack"]
  flowers: ["flower arrangement"]
  trash can: ["garbage pail", "wastebin"]
  recycling bin: ["recycler", "recycle can"]
  box: ["storage cube"]
  cardboard box: ["moving box", "shipping box"]
  storage bin: ["plastic tub"]
  laundry basket: ["washing basket", "clothes basket"]
  backpack: ["daypack", "schoolbag"]
  suitcase: ["carry on", "roller bag"]
  handbag: ["pocketbook"]
  bag: ["pouch"]
  vacuum cleaner: ["vac", "dustbuster"]
  washing machine: ["clothes washer"]
  clothes dryer: ["drying machine"]
  ironing board: ["ironing table"]
  tv: ["flatscreen", "tv set"]
  monitor: ["pc screen", "computer display"]
  laptop: ["lap top", "chromebook"]
  desktop computer: ["computer case", "pc tower"]
  keyboard: ["key board", "typing keyboard"]
  computer mouse: ["wireless mouse"]
  mobile phone: ["mobile", "cell"]
  telephone: ["office phone", "house phone"]
  remote control: ["zapper", "channel changer"]
  headphones: ["head phones"]
  speaker: ["boombox"]
  printer: ["inkjet", "laser printer"]
  copier: ["copying machine", "xerox"]
  projector: ["beamer"]
  router: ["wifi box"]
  charger: ["charging brick"]
  power strip: ["multiplug", "power board"]
  whiteboard: ["wipe board", "writing board"]
  notice board: ["message board", "tack board"]
  book: ["paperback", "hardback"]
  notebook: ["jotter", "writing pad"]
  refrigerator: ["icebox", "frig"]
  mini fridge: ["bar fridge", "dorm fridge"]
  stove: ["range", "gas range"]
  oven: ["wall oven"]
  microwave: ["micro wave", "nuker"]
  dishwasher: ["dish washer"]
  coffee machine: ["keurig", "coffee brewer"]
  kettle: ["water boiler", "teakettle"]
  water dispenser: ["watercooler"]
  sink: ["washbowl", "hand basin"]
  faucet: ["spigot", "water tap"]
  mug: ["tea mug"]
  drinking glass: ["water glass"]
  water bottle: ["drink bottle", "canteen"]
  frying pan: ["fry pan"]
  range hood: ["exhaust hood", "stove vent"]
  toilet: ["john", "toilet bowl"]
  bathtub: ["soaking tub"]
  shower: ["shower booth"]
  towel: ["drying towel"]
  toilet paper: ["tp", "bog roll"]
  soap dispenser: ["soap pump"]
  paper towel dispenser: ["hand towel machine"]
  tissue box: ["facial tissues"]
  shoe: ["loafer"]
  sneaker: ["gym shoe"]
  jacket: ["parka", "windbreaker"]
  eyeglasses: ["specs"]
  stuffed animal: ["plushie", "stuffie"]
  bicycle: ["pushbike", "cycle"]
  cart: ["pushcart", "rolling cart"]
  ladder: ["folding steps"]
  flashlight: ["flash light"]
  toolbox: ["tool case"]
  lab bench: ["lab table"]
  fume hood: ["chemical hood"]
