# The shipped model, for two processes. training/README.md explains the keys.
model:
  base_model: HuggingFaceTB/SmolLM2-135M-Instruct
  pointer_layer: 10
  lora_rank: 16
  lora_targets: [q_proj, v_proj, o_proj, down_proj]
  talk_rank: 16
stages:
  - skill: weigh
    steps: 800
    questions: 64
    rate: 0.004
    tasks: &pointing {one: 62, many: 7, need: 6, room: 5, short: 13, situated: 7}
  - {skill: point, steps: 1500, questions: 30, rate: 0.001, lora_rate: 0.0004, tasks: *pointing}
  - skill: write
    steps: 200
    questions: 22
    lora_rate: 0.001
    tasks: &writing {one: 18, many: 9, need: 6, room: 14, short: 35, situated: 18}
  - {skill: write, steps: 80, questions: 18, rate: 0.003, lora_rate: 0.0007, tasks: *writing}
  - skill: talk
    steps: 520
    questions: 5
    tasks: {object: 18, scene: 17, summary: 22, choice: 13, plan: 30}
