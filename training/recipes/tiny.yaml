# A trial of every stage, in about a minute. The model that it makes is of no use.
furniture: 8
precision: fp32
model: {pointer_layer: 2, lora_targets: [q_proj, v_proj], talk_rank: 4}
stages:
  - {skill: weigh, steps: 20, questions: 24, tasks: {one: 3, many: 1}}
  - {skill: point, steps: 10, questions: 12, tasks: {one: 3, many: 1, short: 1}}
  - {skill: write, steps: 2, questions: 6, tasks: {one: 1, short: 1}}
  - {skill: talk, steps: 2, questions: 2}
