"""The usual way, as in ConceptGraphs: every network on every frame, in eager FP32 PyTorch.

Loading is not timed and nothing is fused, so the comparison favours this baseline.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
import transformers

from scene_llm_ros.bench.figures import milliseconds
from scene_llm_ros.geometry.images import resized
from scene_llm_ros.runtime.hub import Model, fetch_model
from scene_llm_ros.runtime.loader import Runtime
from scene_llm_ros.settings import MapperSettings, ModelSettings

PROMPTS = 12
DETECTOR_PX, SEGMENTER_PX, PATCHES_PX = (640, 480), 512, (448, 336)


def seconds_a_frame(
    pictures: Sequence[np.ndarray], settings: MapperSettings, models: ModelSettings
) -> float:
    """The shortest time that any of the RGB pictures takes."""
    baseline = _Baseline(settings, models)
    return min(milliseconds(baseline.look, rgb) for rgb in pictures) / 1000


def detr_config(model: Model) -> transformers.DetrConfig:
    config = transformers.DetrConfig.from_pretrained(model.folder)
    config.use_pretrained_backbone = False  # the checkpoint has it; timm would download another
    return config


def sam_config(model: Model, side_px: int) -> transformers.Sam2Config:
    config = transformers.Sam2Config.from_pretrained(model.folder)
    config.prompt_encoder_config.image_size = side_px
    config.vision_config.backbone_config.image_size = [side_px, side_px]
    config.vision_config.backbone_feature_sizes = [[side_px // step] * 2 for step in (4, 8, 16)]
    return config


class Normalise:
    """From RGB in 0 to 255, (B, H, W, 3), to what the model was trained on, (B, 3, H, W)."""

    def __init__(self, model: Model) -> None:
        self._mean, self._spread = map(torch.tensor, model.pixel_statistics)

    def __call__(self, rgb: torch.Tensor) -> torch.Tensor:
        return (rgb.permute(0, 3, 1, 2) - self._mean.to(rgb)) / self._spread.to(rgb)


class _Network:
    def __init__(self, architecture: Any, model: Model, device: str, **options: Any) -> None:
        loaded = architecture.from_pretrained(model.folder, use_safetensors=True, **options)
        self.module, self._device = loaded.float().eval().to(device), device
        self._normalise = Normalise(model)

    def pixels(self, pictures: Sequence[np.ndarray], width: int, height: int) -> torch.Tensor:
        batch = torch.from_numpy(np.stack([resized(rgb, width, height) for rgb in pictures]))
        return self._normalise(batch.to(self._device).float())


class _Baseline:
    def __init__(self, settings: MapperSettings, models: ModelSettings) -> None:
        transformers.logging.set_verbosity_error()
        transformers.logging.disable_progress_bar()
        runtime = Runtime(models)
        device = "cpu" if runtime.backend == "cpu" else "cuda"
        torch.set_num_threads(runtime.threads)
        detr = fetch_model(settings.detector, "detector")
        sam = fetch_model(settings.segmenter, "segmenter")
        siglip = fetch_model(models.image_text_encoder, "image_text_encoder")
        dino = fetch_model(settings.patch_encoder, "patch_encoder")
        self._detr = _Network(
            transformers.DetrForObjectDetection, detr, device, config=detr_config(detr)
        )
        self._sam = _Network(
            transformers.Sam2Model, sam, device, config=sam_config(sam, SEGMENTER_PX)
        )
        self._siglip = _Network(transformers.SiglipVisionModel, siglip, device)
        self._dino = _Network(transformers.Dinov2Model, dino, device)

    @torch.inference_mode()
    def look(self, rgb: np.ndarray) -> list[torch.Tensor]:
        """Masks, their embeddings and the patch features, back on the CPU."""
        found = self._detr.module(self._detr.pixels([rgb], *DETECTOR_PX))
        best = found.logits[0].softmax(-1)[:, :-1].amax(-1).topk(PROMPTS).indices
        centres, sides = found.pred_boxes[0, best].chunk(2, dim=1)
        boxes = torch.cat([centres - sides / 2, centres + sides / 2], dim=1).clamp(0, 1)
        square = self._sam.pixels([rgb], SEGMENTER_PX, SEGMENTER_PX)
        masks = self._sam.module(square, input_boxes=SEGMENTER_PX * boxes[None]).pred_masks
        corners = boxes.cpu().numpy() * np.tile(np.subtract(rgb.shape[1::-1], 1), 2)
        crops = [rgb[y0 : y1 + 1, x0 : x1 + 1] for x0, y0, x1, y1 in corners.astype(int)]
        side = self._siglip.module.config.image_size
        embeddings = self._siglip.module(self._siglip.pixels(crops, side, side)).pooler_output
        patches = self._dino.module(self._dino.pixels([rgb], *PATCHES_PX)).last_hidden_state
        return [output.cpu() for output in (masks, embeddings, patches)]
