# The words around a description, which leave its target unchanged.
# (a|b|) picks one alternative. Earlier entries are drawn more often; every sixth of a list is held out of training.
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
  - "(that|which) happens to be"
  - "(placed|situated)"
  - "(that|which) is (located|sitting|placed)"
  - "(, which is|, it is|, it's)"
  - "(, the one|, the one that is)"
  - "(that you see|you can see|found)"
  - "(that|which) (should|ought to) be"

links:
  - "that are"
  - "which are"
  - "(located|positioned|placed)"
  - "(sitting|standing)"
  - "(that|which) are (located|sitting)"
  - "(that|which) happen to be"
  - "(situated|found|you can see)"

also:
  - "and"
  - ","
  - "and (also|is)"
  - "(, and|, also)"
  - "but (also|)"
  - "as well as"
  - "and (that is|which is|it is|it's)"
  - "(that is|which is)"
  - "(, and it is|, it's)"
  - "and (located|sitting)"
  - "(, plus|while also)"
  - "and at the same time"

follow:
  - "it is {P}"
  - "(it's|its) {P}"
  - "(it is|it's) the one {P}"
  - "it is (located|placed|positioned|sitting|situated) {P}"
  - "(you will|you'll|you can) find it {P}"
  - "(you should|you'll) (spot|notice) it {P}"
  - "it is also {P}"
  - "(this one|this|that one) is {P}"
  - "it (should|will|would) be {P}"
  - "(the one|the one that is|) {P}"
  - "(i think|i believe|i'm pretty sure) (it's|it is) {P}"
  - "(last time i looked|if i remember right,) it was {P}"
  - "the (correct one|one you want|one i mean) is {P}"
  - "it (sits|stands|can be found|can be seen) {P}"
  - "(choose|pick|select|look for) the one {P}"
  - "(they are|they're) {P}"
  - "(make sure|note that|remember) it is {P}"
  - "(as a hint|to narrow it down), it's {P}"

opener:
  - "please"
  - "(hey|hi|hello|ok) robot,"
  - "(ok|okay) (so|,|)"
  - "(hey|hi|hello) (,|there,)"
  - "(now|next|then|first) (,|)"
  - "(when you get a chance|if you have a moment),"
  - "robot,"
  - "(so|well|alright|all right),"
  - "(look around the room|look around|have a look)."
  - "(um|uh|hmm|er),"
  - "(excuse me|sorry|pardon me),"
  - "(do me a favor|do me a favour),"
  - "(quick question|one more thing|question) (,|:)"
  - "in this (room|scene),"
  - "(i need your help|i need some help|help me out)."
  - "(listen|look|let's see),"
  - "(good morning|good evening|morning),"
  - "sorry to (bother|trouble) you, (but|)"
  - "(actually|anyway|by the way|oh),"
  - "(this one is|this is) (easy|tricky|hard to describe)."
  - "(and|also|and now)"
  - "(thanks|great|good|perfect). (now|next)"
  - "(here is|here's) (your|the) next (task|job)."
  - "before (i forget|you go),"

closer:
  - "(,|) please"
  - "(,|.) (thanks|thank you)"
  - ". (that is|that's) the one"
  - ". (choose|pick|select) (it|that one|this one)"
  - "for me (please|)"
  - ", if you (don't mind|would be so kind)"
  - "(, ok|, okay|, alright)"
  - "(right now|now|asap)"
  - ". (thanks a lot|many thanks|cheers|thx)"
  - ", robot"
  - "(if you can|if possible|when you can)"
  - ". (much appreciated|i appreciate it)"
  - ". (that's it|that is all|that's all)"
  - ". (you can't miss it|it's easy to spot|good luck)"
  - "(, i think|, i guess|, i believe)"
  - ". (hope that helps|sorry, hard to describe)"
  - ". (no rush|take your time|be quick)"
  - ". (hope|i hope) that makes sense"

adjective:
  - "wooden"
  - "round"
  - "open"
  - "(rectangular|square)"
  - "(metal|plastic)"
  - "oak"
  - "closed"
  - "leather"
  - "empty"
  - "wood"
  - "circular"
  - "worn-out"
  - "l-shaped"
  - "(padded|cushioned)"
  - "striped"
  - "patterned"
  - "plain"
  - "checkered"
  - "old"
  - "new"
  - "(shiny|glossy)"
  - "soft"
  - "fabric"
  - "velvet"
  - "(messy|cluttered)"
  - "(clean|tidy|neat)"
  - "dirty"
  - "modern"
  - "oval"
  - "old-fashioned"
  - "folded"
  - "upholstered"
  - "(steel|stainless steel)"
  - "ceramic"
  - "curved"
  - "polished"
  - "(comfy|comfortable)"
  - "(nice|pretty)"
  - "fancy"
  - "decorative"
  - "full"
  - "sturdy"
  - "(wicker|woven)"
  - "floral"
  - "(antique|vintage)"
  - "broken"
  - "(regular|normal|ordinary|standard)"
  - "scratched"
  - "(flat|smooth)"
  - "(cylindrical|boxy)"
  - "(fluffy|fuzzy)"
  - "(dusty|stained)"
  - "(marble|stone)"
  - "bamboo"
  - "(simple|basic)"
  - "(spare|usual|favorite)"
  - "(odd|weird|funny) looking"
  - "(square|rectangle) shaped"
  - "(portable|adjustable)"
  - "well-used"

aside:
  - "it has four legs"
  - "it is (made of|made from|made out of) (wood|metal|plastic|fabric)"
  - "it is (rectangular|square|round|oval) (in shape|)"
  - "it (is|looks) (open|closed|shut)"
  - "it looks a bit (worn|old|dirty)"
  - "it has seen better days"
  - "its lid is (open|closed|off)"
  - "it has (wheels|arms|no arms|armrests)"
  - "(it is|it's) (empty|full|half full)"
  - "it is turned (on|off)"
  - "it has a (pattern|design|logo|print) on it"
  - "it could use a (good|) (clean|wipe)"
  - "it has (stripes|dots|lines|writing) on it"
  - "(it's|it is) shaped like (a rectangle|a square|a circle|an l)"
  - "it (looks|seems) (comfortable|soft|new|heavy|sturdy)"
  - "it has a (curved|straight|padded|rounded) back"
  - "it has a (smooth|shiny|rough|matte) (surface|finish)"
  - "the (edges|corners) are rounded"
  - "it is (partly|partially|slightly) (open|visible|cut off)"
  - "it is (hard|easy|difficult) to (see|spot|make out)"
  - "it (has|has got) (two|three|four) (sections|parts|tiers)"
  - "i (use|need) it (every day|a lot|later)"
  - "it is (messy|neat|tidy|cluttered)"
  - "we (bought|got) it (last year|ages ago)"
  - "it is (a bit|slightly|) (crooked|tilted|angled)"
  - "it (belongs to me|is mine|is ours)"
  - "it is (not in use|being used|unused)"
  - "it has a (wooden|metal|plastic) (frame|base|top)"
  - "(be careful|careful), it is (fragile|heavy|delicate)"
  - "there is a (scratch|dent|crack) in it"
  - "it is (folded|unfolded|rolled up|crumpled)"
  - "it (looks|appears) (blurry|distorted|incomplete)"
  - "it is (upholstered|padded|cushioned)"
  - "it is (nothing special|pretty plain|quite ordinary)"
  - "it (swivels|rolls|folds up|slides)"
  - "it (was|used to be) my grandmother's"
  - "it has no (markings|pattern|legs|writing)"
  - "it is (brand new|quite old|second hand)"
  - "the (surface|material|texture) is (smooth|soft|glossy)"
  - "it (doesn't|does not) work (well|anymore|)"
  - "it has an (odd|unusual|irregular) shape"
  - "it (wobbles|squeaks) a (bit|little)"
  - "it is (modern|classic|rustic) in style"
  - "you will know it when you see it"
  - "it (might|may) be (wet|dusty|sticky)"
  - "it has a (label|sticker|tag)"
  - "it is in (good|bad|decent) (shape|condition)"
  - "nobody has (used|touched) it (in a while|lately)"

attached_aside:
  - "with wheels"
  - "(that is|that's) turned (on|off)"
  - "with (arms|no arms|armrests)"
  - "with (a pattern|a design|stripes|writing) (on it|)"
  - "made (of|from|out of) (wood|metal|plastic|leather)"
  - "with the (worn|scuffed) edges"
  - "(that is|which is) (open|closed|empty|full)"
  - "with (four|three|metal|wooden|thin) legs"
  - "with (a|the) lid (on|off|open|)"
  - "with (a|the) (curved|round|padded|mesh) back"
  - "(that|which) looks (old|new|worn|comfortable)"
  - "that (needs|could use) (cleaning|fixing)"
  - "shaped like (a square|a rectangle|a circle|an l)"
  - "with (a|the) (glass|wooden|metal|flat) (top|frame|base)"
  - "without (arms|wheels|a pattern)"
  - "with (a logo|a sticker|a label) (on it|)"
  - "(i|we) (use|bought|talked about)"
  - "that (i|you) mentioned (earlier|before)"
  - "with (rounded|sharp) (corners|edges)"
  - "that is (slightly|a bit|partly) (open|crooked|tilted)"
  - "with a (shiny|smooth|matte) (finish|surface)"
  - "(that|which) (swivels|folds|rolls)"
  - "(that is|that's) (in use|not in use|broken)"
  - "with a (scratch|dent|stain) (on it|)"

part:
  - "the (end|edge|side) of {L}"
  - "the (corner|middle|center) of {L}"
  - "the (foot|head) of {L}"
  - "(one|the far|the near|the other) (end|side) of {L}"
  - "the (base|bottom) of {L}"
  - "the (outer|outside) edge of {L}"
  - "the (very end|very edge) of {L}"
  - "(a|one) corner of {L}"
  - "(part|a part|a section) of {L}"
  - "the (long|short) (side|end|edge) of {L}"
  - "the (arm|leg|frame) of {L}"
  - "the (tip|rim) of {L}"
  - "the (far|near|inside) corner of {L}"
  - "the (open|narrow|wide) end of {L}"
  - "the (main|central) part of {L}"
  - "(one half|one edge) of {L}"
  - "the (centre|midpoint) of {L}"
  - "the (nearest|closest) (bit|portion) of {L}"

rejected:
  - "not the one {P}"
  - "(it is|it's) not the one (that is|) {P}"
  - "ignore the one (that is|) {P}"
  - "(do not|don't) (pick|choose|select|take) the one {P}"
  - "i (don't|do not) (mean|want|need) the one {P}"
  - "(never mind|forget about) the one {P}"
  - "the (other|wrong) one is {P}"
  - "there is (another|another one|a second one) {P}, (not that one|ignore it|skip that)"
  - "(skip|avoid|leave|disregard) the one {P}"
  - "the one {P} is (wrong|not it|not the one|incorrect)"
  - "(rather than|instead of|as opposed to) the one {P}"
  - "if it is {P}, you have the wrong one"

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
