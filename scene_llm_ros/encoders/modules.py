"""SigLIP, DINOv2 and the sentence encoder as torch modules with plain tensors in and out."""

import torch
from torch.nn.functional import normalize
from transformers import (
    AutoModel,
    Dinov2Model,
    SiglipTextModel,
    SiglipVisionConfig,
    SiglipVisionModel,
)

from scene_llm_ros.runtime.hub import Model
from scene_llm_ros.runtime.pretrained import Normalise, load_pretrained


class SiglipImage(torch.nn.Module):
    def __init__(self, model: Model) -> None:
        super().__init__()
        self.normalise = Normalise(model)
        config = SiglipVisionConfig.from_pretrained(model.folder)
        if config.hidden_act == "gelu_pytorch_tanh":
            config.hidden_act = "gelu_new"  # the same, in a form that ONNX Runtime fuses
        self.tower = load_pretrained(SiglipVisionModel, model, config=config)

    def forward(self, rgb: torch.Tensor) -> tuple[torch.Tensor]:
        return (normalize(self.tower(pixel_values=self.normalise(rgb)).pooler_output, dim=-1),)


class SiglipText(torch.nn.Module):
    def __init__(self, model: Model) -> None:
        super().__init__()
        self.tower = load_pretrained(SiglipTextModel, model)

    def forward(self, tokens: torch.Tensor) -> tuple[torch.Tensor]:
        return (normalize(self.tower(input_ids=tokens).pooler_output, dim=-1),)


class Dinov2Patches(torch.nn.Module):
    """Patch features, (1, rows * columns, width), for images of one size."""

    def __init__(self, model: Model, height_px: int, width_px: int) -> None:
        super().__init__()
        self.normalise = Normalise(model)
        self.dino = load_pretrained(Dinov2Model, model)
        # Resampled here and not in the graph, because runtimes disagree on bicubic resizing.
        embeddings = self.dino.embeddings
        with torch.no_grad():
            blank = torch.zeros(1, 3, height_px, width_px)
            positions = embeddings.interpolate_pos_encoding(embeddings(blank), height_px, width_px)
        embeddings.position_embeddings = torch.nn.Parameter(positions)
        embeddings.interpolate_pos_encoding = lambda *_: embeddings.position_embeddings

    def forward(self, rgb: torch.Tensor) -> tuple[torch.Tensor]:
        return (self.dino(pixel_values=self.normalise(rgb)).last_hidden_state[:, 1:],)


class MeanOfTokens(torch.nn.Module):
    """A sentence's unit vector, for a batch that has no padding and so needs no attention mask."""

    def __init__(self, model: Model) -> None:
        super().__init__()
        self.encoder = load_pretrained(AutoModel, model, add_pooling_layer=False)

    def forward(self, tokens: torch.Tensor) -> tuple[torch.Tensor]:
        return (normalize(self.encoder(input_ids=tokens).last_hidden_state.mean(1), dim=-1),)
