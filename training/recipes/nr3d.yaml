# The shipped model, fine-tuned on Nr3D with true boxes. Nr3D is for research, and so is the result.
start: shipped
precision: fp32
data:
  format: nr3d
  train: [nr3d_train.csv]
  held_out: [nr3d_test.csv]
  objects: gt.json
stages:
  - {skill: ground, steps: 600, questions: 24, rate: 0.0005, lora_rate: 0.0002}
