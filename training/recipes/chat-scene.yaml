# Chat-Scene as published, for four GPUs. NOT TRAINED HERE: it has only run for a few steps, on a
# small base and made-up features. training/README.md says how to get the base and the data.
model:
  base_model: ./vicuna-7b-v1.5
  readout: vocabulary
  fusion: apart
  lora_rank: 16
  lora_alpha: 16
  lora_targets: all-linear
  projector_layers: 3
  projector_width: 4096
data:
  format: chat_scene
  train:
    - scanrefer_mask3d_train.json
    - obj_align_mask3d_train.json
    - nr3d_caption_mask3d_train.json
    - scan2cap_mask3d_train.json
    - scanqa_train.json
    - sqa3d_train.json
    - multi3dref_mask3d_train.json
  held_out: [scanqa_val.json, sqa3d_val.json]
  attributes: [scannet_mask3d_train_attributes.pt, scannet_mask3d_val_attributes.pt]
  feature_2d: scannet_mask3d_videofeats.pt
  feature_3d: scannet_mask3d_uni3d_feats.pt
stages:
  # The paper's rate of 5e-6 is multiplied by the batch and the number of GPUs, as in its code.
  - skill: answer
    steps: 3200
    scenes: 32
    questions: 1
    rate: 0.00064
    lora_rate: 0.00064
    weight_decay: 0.02
    gradient_limit: 0.01
