"""Pieces shared by the torch modules that wrap pretrained models."""

from typing import Any

import torch

from scene_llm_ros.runtime.hub import Model


def load_pretrained(architecture: Any, model: Model, **options: Any) -> Any:
    """Load from safetensors alone, and refuse weights that leave part of the network random."""
    module, report = architecture.from_pretrained(
        model.folder,
        use_safetensors=True,
        attn_implementation="eager",
        output_loading_info=True,
        **options,
    )
    if missing := sorted(report["missing_keys"]):
        raise ValueError(f"its weights lack {missing[0]} and {len(missing) - 1} more")
    return module.float()


class Normalise(torch.nn.Module):
    """From RGB in 0 to 255, (B, H, W, 3), to what the model was trained on, (B, 3, H, W)."""

    mean: torch.Tensor
    std: torch.Tensor

    def __init__(self, model: Model) -> None:
        super().__init__()
        config = model.read_json("preprocessor_config.json")
        self.register_buffer("mean", 255 * torch.tensor(config["image_mean"])[:, None, None])
        self.register_buffer("std", 255 * torch.tensor(config["image_std"])[:, None, None])

    def forward(self, rgb: torch.Tensor) -> torch.Tensor:
        return (rgb.permute(0, 3, 1, 2) - self.mean) / self.std
