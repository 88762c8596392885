"""The detector and the segmenter as torch modules with plain tensors in and out."""

import torch
from transformers import DetrConfig, DetrForObjectDetection, Sam2Config, Sam2Model

from scene_llm_ros.perception.hiera import LeanBlock
from scene_llm_ros.perception.mask_decoder import decode
from scene_llm_ros.runtime.hub import Model
from scene_llm_ros.runtime.pretrained import Normalise, load_pretrained


def detr_config(model: Model) -> DetrConfig:
    config = DetrConfig.from_pretrained(model.folder)
    config.use_pretrained_backbone = False  # the checkpoint has it; timm would download another
    return config


class Detr(torch.nn.Module):
    def __init__(self, model: Model) -> None:
        super().__init__()
        self.normalise = Normalise(model)
        self.detr = load_pretrained(DetrForObjectDetection, model, config=detr_config(model))

    def forward(self, rgb: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
        output = self.detr(pixel_values=self.normalise(rgb))
        return output.logits.softmax(-1)[..., :-1], output.pred_boxes  # the last class is "nothing"


def sam_config(model: Model, side_px: int) -> Sam2Config:
    config = Sam2Config.from_pretrained(model.folder)
    config.prompt_encoder_config.image_size = side_px
    config.vision_config.backbone_config.image_size = [side_px, side_px]
    config.vision_config.backbone_feature_sizes = [[side_px // step] * 2 for step in (4, 8, 16)]
    return config


class SamEncoder(torch.nn.Module):
    def __init__(self, model: Model, side_px: int) -> None:
        super().__init__()
        self.normalise = Normalise(model)
        self.sam = load_pretrained(Sam2Model, model, config=sam_config(model, side_px))
        backbone = self.sam.vision_encoder.backbone
        backbone.blocks = torch.nn.ModuleList(map(LeanBlock, backbone.blocks))

    def forward(self, rgb: torch.Tensor) -> tuple[torch.Tensor, ...]:
        return tuple(self.sam.get_image_embeddings(self.normalise(rgb)))


class SamDecoder(torch.nn.Module):
    """Three masks for each prompt. A prompt is a row of points; labels 2 and 3 mark a box."""

    def __init__(self, model: Model, side_px: int) -> None:
        super().__init__()
        self.sam = load_pretrained(Sam2Model, model, config=sam_config(model, side_px))
        self.places = torch.nn.Parameter(self.sam.get_image_wide_positional_embeddings())

    def forward(
        self,
        fine: torch.Tensor,
        middle: torch.Tensor,
        coarse: torch.Tensor,
        points: torch.Tensor,
        labels: torch.Tensor,
    ) -> tuple[torch.Tensor, torch.Tensor]:
        prompts, no_mask = self.sam.prompt_encoder(points[None], labels[None], None, None)
        levels = fine, middle, coarse + no_mask
        return decode(self.sam.mask_decoder, levels, self.places, prompts[0])
