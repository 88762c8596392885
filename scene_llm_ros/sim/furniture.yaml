# The models of Debian's sweethome3d-furniture that rooms are furnished with, by their catalogue
# IDs. A key is also the label, unless `labels` gives another.

labels:
  small plant: plant
  washbasin: sink

models:
  sofa: ["Blend Swap CC-0#couch", "Scopia#beige_sofa", "Blend Swap CC-0#sofa2",
    "Blend Swap CC-BY#sofa3", "Scopia#clear_sofa", "Scopia#simple_sofa", "Scopia#leather_sofa",
    "Scopia#sofa_white_beige"]
  armchair: ["Blend Swap CC-0#armchair2", "Blend Swap CC-BY#fotel", "Scopia#armchair3",
    "Scopia#armchair", "Scopia#armchair2"]
  chair: ["Blend Swap CC-0#oakChair", "Blend Swap CC-0#plasticChair", "Blend Swap CC-0#chair2",
    "Blend Swap CC-BY#ella_chair_f", "Blend Swap CC-BY#plaidChair", "Blend Swap CC-BY#chair3",
    "Scopia#chair4", "Scopia#chair", "Blend Swap CC-BY#chairWithCushion"]
  office chair: ["Kator Legaz#office-chair", "Scopia#office_chair"]
  stool: ["Blend Swap CC-0#stool2", "Blend Swap CC-BY#green_stool"]
  table: ["Blend Swap CC-BY#table", "Scopia#table4", "Scopia#wooden_table_office",
    "Scopia#wooden_office_alder_table", "Scopia#wooden_office_pear_table_rect",
    "Scopia#table-with-leaning-feet"]
  coffee table: ["Blend Swap CC-BY#coffeeTable", "Scopia#coffee-table2"]
  desk: ["Blend Swap CC-BY#biurko3", "Blend Swap CC-BY#simpleDesk", "Scopia#kids_wooden_desk"]
  bed: ["Blend Swap CC-0#bed1", "Blend Swap CC-0#bed2", "Blend Swap CC-0#bedWithTexture",
    "Blend Swap CC-0#bed3", "Scopia#bed1"]
  nightstand: ["Blend Swap CC-0#bedsideTable2", "Blend Swap CC-BY#bedsideTable"]
  wardrobe: ["Blend Swap CC-BY#wardrobe", "Blend Swap CC-BY#wardrobe2", "Scopia#wardrobe1"]
  bookshelf: ["Kator Legaz#full-bookcase"]
  dresser: ["Blend Swap CC-BY#dresserWithDrawers"]
  tv stand: ["Blend Swap CC-BY#tvStand"]
  filing cabinet: ["Kator Legaz#filing-cabinet"]
  kitchen cabinet: ["Blend Swap CC-0#drawersCabinet", "Blend Swap CC-0#lowerCabinet",
    "Blend Swap CC-BY#kitchenLowerCabinet"]
  sink: ["Blend Swap CC-0#sinkCabinet", "Blend Swap CC-BY#kitchenSink"]
  stove: ["Blend Swap CC-BY#largeStove"]
  refrigerator: ["Blend Swap CC-0#largeFridge", "Kator Legaz#fridge",
    "Blend Swap CC-0#refrigerator"]
  washing machine: ["Blend Swap CC-BY#washing_machine", "Scopia#clothes_washing_machine"]
  toilet: ["Blend Swap CC-0#toiletsUnit", "Blend Swap CC-BY#toilets_unit_jay_hardy",
    "Blend Swap CC-BY#modernToilet"]
  washbasin: ["Blend Swap CC-0#washbasin", "Blend Swap CC-BY#washbasin_jay_hardy"]
  bathtub: ["Blend Swap CC-BY#bath_jay_hardy"]
  radiator: ["Blend Swap CC-0#radiator3", "Blend Swap CC-BY#modernRadiator"]
  plant: ["Scopia#ficus", "Blend Swap CC-0#decorativePlant", "Blend Swap CC-0#plant",
    "Blend Swap CC-BY#yuccaPlant"]
  small plant: ["Blend Swap CC-0#littlePlant", "Blend Swap CC-BY#decorativePlant", "Scopia#maceta"]
  floor lamp: ["Scopia#living_lamp"]
  lamp: ["Blend Swap CC-0#desklamp", "Blend Swap CC-BY#lamp", "Scopia#little_lamp1",
    "Scopia#little_lamp2"]
  tv: ["Blend Swap CC-0#led_tv", "Scopia#tv"]
  laptop: ["Kator Legaz#apple-ibook-2001", "Blend Swap CC-BY#laptop"]
  printer: ["Scopia#inkjet_and_scanner_printer"]
  telephone: ["Scopia#phone"]
  mug: ["Kator Legaz#coffee-mug"]
  cup: ["Blend Swap CC-0#caffe_final", "Scopia#cup"]
  bottle: ["Blend Swap CC-BY#beer_bottle", "Kator Legaz#red-wine-bottle-01", "Scopia#wine_bottle"]
  bowl: ["Scopia#bowlWithFruits", "Scopia#bowlWithSalad"]
  teapot: ["Scopia#teapot"]
  toaster: ["Scopia#toaster"]
  microwave: ["Blend Swap CC-BY#microwave"]
  coffee machine: ["Kator Legaz#coffee-maker"]
  vase: ["Scopia#vase2", "Scopia#vase3", "Scopia#jar"]
  book: ["Blend Swap CC-BY#book"]
  stuffed animal: ["Blend Swap CC-0#teddyBear"]
  backpack: ["Blend Swap CC-BY#backpack"]
  ball: ["Blend Swap CC-BY#ballonFoot", "Blend Swap CC-0#basketball"]
  cardboard box: ["Scopia#cardboard-box"]
  suitcase: ["Blend Swap CC-BY#suitcase"]
  guitar: ["Blend Swap CC-0#electricGuitar"]
  trash can: ["Kator Legaz#bullet-trash-can", "Blend Swap CC-0#dustbin"]
