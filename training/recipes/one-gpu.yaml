# A 1.7B base on one GPU. NOT TRAINED HERE: it has only run for a few steps, on a small base.
model:
  base_model: HuggingFaceTB/SmolLM2-1.7B-Instruct
  pointer_layer: 10
  lora_targets: all-linear
  talk_rank: 16
  projector_width: 512
  tagger_width: 256
  key_width: 64
stages:
  - skill: weigh
    steps: 1600
    questions: 64
    rate: 0.004
    tasks: &pointing {one: 62, many: 7, need: 6, room: 5, short: 13, situated: 7}
  - {skill: point, steps: 6000, questions: 48, scenes: 2, rate: 0.001, lora_rate: 0.0002, tasks: *pointing}
  - skill: write
    steps: 1000
    questions: 32
    lora_rate: 0.0003
    tasks: {one: 18, many: 9, need: 6, room: 14, short: 35, situated: 18}
  - {skill: talk, steps: 1500, questions: 12, rate: 0.0005}
