"""OWL-ViT's two towers as torch modules with plain tensors in and out."""

from typing import Any

import torch
from torch import Tensor
from torch.nn.functional import interpolate, normalize
from transformers import OwlViTForObjectDetection

from scene_llm_ros.runtime.hub import Model
from scene_llm_ros.runtime.pretrained import Normalise, load_pretrained


class OwlImage(torch.nn.Module):
    """For each patch: a box, and the weights and the bias of its logit for a label's embedding.

    It was trained on pictures padded to a square. The rows of padding are left out, which saves a
    quarter of the work, so boxes are in shares of the width both ways.
    """

    def __init__(self, model: Model, width_px: int, height_px: int) -> None:
        super().__init__()
        self.normalise = Normalise(model)
        owl = load_pretrained(OwlViTForObjectDetection, model)
        self.tower, self.norm = owl.owlvit.vision_model, owl.layer_norm
        self.class_head, self.box_head = owl.class_head, owl.box_head
        side, rows = (px // owl.config.vision_config.patch_size for px in (width_px, height_px))
        self.box_bias = torch.nn.Parameter(_box_bias(side)[: rows * side])
        # Resampled here and not in the graph, because runtimes disagree on bicubic resizing.
        first, places = self.tower.embeddings.position_embedding.weight.tensor_split([1])
        grid = places.T.unflatten(1, (round(len(places) ** 0.5), -1))
        places = interpolate(grid[None], (side, side), mode="bicubic")[0].flatten(1).T
        self.places = torch.nn.Parameter(places[: rows * side])
        self.first = torch.nn.Parameter((self.tower.embeddings.class_embedding + first)[None])

    def forward(self, rgb: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        patches = self.tower.embeddings.patch_embedding(self.normalise(rgb))
        tokens = torch.cat([self.first, patches.flatten(2).transpose(1, 2) + self.places], dim=1)
        tokens = self.tower.post_layernorm(
            _encoded(self.tower.encoder, self.tower.pre_layernorm(tokens))
        )
        tokens, head = self.norm(tokens[:, 1:] * tokens[:, :1]), self.class_head
        raw = head.logit_scale(tokens)
        scale = raw.relu() + (raw - raw.relu()).exp()  # ELU plus one, in the commonest operators
        boxes = (self.box_head(tokens) + self.box_bias).sigmoid()
        return (
            boxes,
            normalize(head.dense0(tokens), dim=-1) * scale,
            head.logit_shift(tokens) * scale,
        )


class OwlText(torch.nn.Module):
    """A phrase's unit vector. `ends` is 1 at its last token, and 0 elsewhere."""

    def __init__(self, model: Model) -> None:
        super().__init__()
        owl = load_pretrained(OwlViTForObjectDetection, model).owlvit
        self.tower, self.projection = owl.text_model, owl.text_projection
        length = self.tower.embeddings.position_embedding.num_embeddings
        self.causal = torch.nn.Parameter(torch.full((length, length), -1e4).triu(1))

    def forward(self, tokens: Tensor, ends: Tensor) -> tuple[Tensor]:
        embeddings = self.tower.embeddings
        states = embeddings.token_embedding(tokens) + embeddings.position_embedding.weight
        states = self.tower.final_layer_norm(_encoded(self.tower.encoder, states, self.causal))
        return (normalize(self.projection((states * ends[..., None]).sum(1)), dim=-1),)


def _encoded(encoder: Any, tokens: Tensor, mask: Tensor | None = None) -> Tensor:
    """The library's own layers differ between its releases in what they take and return."""
    for layer in encoder.layers:
        attention, normed = layer.self_attn, layer.layer_norm1(tokens)
        shape = -1, int(tokens.shape[1]), attention.num_heads, attention.head_dim
        query, key, value = (
            own(normed).reshape(shape).transpose(1, 2)
            for own in (attention.q_proj, attention.k_proj, attention.v_proj)
        )
        scores = (query * attention.head_dim**-0.5) @ key.transpose(2, 3)
        mixed = (scores if mask is None else scores + mask).softmax(-1) @ value
        tokens = tokens + attention.out_proj(mixed.transpose(1, 2).flatten(2))
        tokens = tokens + layer.mlp(layer.layer_norm2(tokens))
    return tokens


def _box_bias(side: int) -> Tensor:
    """Each patch's box starts at the patch, and at its size."""
    steps = torch.arange(1, side + 1) / side
    corners = torch.cartesian_prod(steps, steps).flip(1)
    boxes = torch.cat([corners, torch.full_like(corners, 1 / side)], dim=1)
    return (boxes + 1e-4).log() - (1e-4 - boxes).log1p()
