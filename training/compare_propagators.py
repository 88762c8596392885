"""Carry true masks through a simulated walk by optical flow and by SAM 2's video memory.

    scene-llm simulate --seed 1 -o walk
    python -m training.compare_propagators walk

The rules are in docs/reference/benchmarks.md.
"""

import json
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from itertools import pairwise
from pathlib import Path
from typing import Annotated

import cv2
import numpy as np
import torch
import transformers
import typer

from scene_llm_ros.api import MapperSettings, ModelSettings, VideoFrame, open_recording
from scene_llm_ros.bench.baseline import Normalise
from scene_llm_ros.geometry.images import mask_iou, resized
from scene_llm_ros.inputs.pictures import read_image
from scene_llm_ros.mapping.video.propagation import FlowPropagator
from scene_llm_ros.mapping.video.segments import found_again
from scene_llm_ros.perception.proposals import Proposal
from scene_llm_ros.perception.segmenter import Segmenter
from scene_llm_ros.runtime.hub import fetch_model
from scene_llm_ros.runtime.loader import Runtime
from training.commands import run

SIDE_PX = 512
STEPS = 3
LEAST_PIXELS = 150

Masks = list[np.ndarray]
app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)


def by_flow(frames: list[VideoFrame], masks: Masks) -> Iterator[Masks]:
    propagator = FlowPropagator(frames[0].reduced())
    for frame in frames[1:]:
        propagator.follow(frame.reduced())
        yield list(map(propagator.warp.carry, masks))


class Reprompting:
    """Flow, and then SAM with each carried mask's box, on every frame."""

    def __init__(self) -> None:
        self._segmenter = Segmenter(Runtime(ModelSettings()), MapperSettings().segmenter, SIDE_PX)

    def __call__(self, frames: list[VideoFrame], masks: Masks) -> Iterator[Masks]:
        for before, frame in pairwise(frames):
            propagator = FlowPropagator(before.reduced())
            propagator.follow(frame.reduced())
            warp, image = propagator.warp, self._segmenter.encode(frame.rgb, masks[0].shape)
            carried = [Proposal(warp.carry(mask), 1.0) for mask in masks]
            again = (
                found_again(image, [p], [], warp.known) if p.mask.any() else [] for p in carried
            )
            masks = [[*found, own][0].mask for found, own in zip(again, carried, strict=True)]
            yield masks


class VideoMemory:
    def __init__(self, device: str) -> None:
        model = fetch_model(MapperSettings().segmenter, "segmenter")
        config = transformers.Sam2VideoConfig.from_pretrained(model.folder)
        config.image_size = config.prompt_encoder_config.image_size = SIDE_PX
        config.vision_config.backbone_config.image_size = [SIDE_PX] * 2
        config.vision_config.backbone_feature_sizes = [[SIDE_PX // n] * 2 for n in (4, 8, 16)]
        config.memory_attention_rope_feat_sizes = [SIDE_PX // 16] * 2
        self._sam = transformers.Sam2VideoModel.from_pretrained(model.folder, config=config)
        self._sam, self._normalise, self._device = self._sam.to(device), Normalise(model), device

    @torch.inference_mode()
    def __call__(self, frames: list[VideoFrame], masks: Masks) -> Iterator[Masks]:
        squares = np.stack([resized(frame.rgb, SIDE_PX, SIDE_PX) for frame in frames])
        session = transformers.Sam2VideoInferenceSession(
            self._normalise(torch.from_numpy(squares).float()),
            inference_device=self._device,
            dtype=torch.float32,
        )
        for number, mask in enumerate(masks):
            square = torch.from_numpy(cv2.resize(mask.astype(np.float32), (SIDE_PX,) * 2)).round()
            session.add_mask_inputs(session.obj_id_to_idx(number), 0, square[None, None])
        session.obj_with_new_inputs = list(range(len(masks)))
        self._sam(session, frame_idx=0)
        for index in range(1, len(frames)):
            logits = self._sam(session, frame_idx=index).pred_masks[:, 0].cpu().numpy()
            yield [cv2.resize(own, masks[0].shape[::-1]) > 0 for own in logits]


@app.command()
def main(walk: Path, clips: Annotated[int, typer.Option(min=1)] = 6) -> None:
    """Print each propagator's mean IoU with the truth, and its seconds a frame."""
    frames = [VideoFrame(f.stamp_ns, f.rgb) for f in open_recording(walk)]
    paths, size_px = sorted((walk / "instances").glob("*.png")), frames[0].reduced().size_px
    truths = [read_image(path, cv2.IMREAD_UNCHANGED) for path in paths]
    truths = [cv2.resize(items, size_px, interpolation=cv2.INTER_NEAREST) for items in truths]
    memory = VideoMemory("cuda" if torch.cuda.is_available() else "cpu")
    ways: dict[str, Callable[..., Iterator[Masks]]] = {
        "flow": by_flow,
        "flow and prompts": Reprompting(),
        "video memory": memory,
    }
    ious, seconds = defaultdict[str, list[float]](list), defaultdict(list)
    for start in np.linspace(0, len(frames) - STEPS - 1, clips).astype(int):
        items = np.flatnonzero(np.bincount(truths[start].ravel())[1:] >= LEAST_PIXELS) + 1
        for name, way in ways.items() if len(items) else ():
            began = time.perf_counter()
            steps = list(
                way(frames[start : start + STEPS + 1], [truths[start] == n for n in items])
            )
            seconds[name].append((time.perf_counter() - began) / STEPS)
            for masks, truth in zip(steps, truths[start + 1 :], strict=False):
                pairs = zip(masks, (truth == item for item in items), strict=True)
                ious[name] += [mask_iou(*pair) for pair in pairs if (pair[0] | pair[1]).any()]
    report = {
        name: {
            "masks": len(own),
            "IoU": np.mean(own).round(2),
            "frame_s": np.mean(seconds[name]).round(3),
        }
        for name, own in ious.items()
    }
    print(json.dumps(report, indent=1))


if __name__ == "__main__":
    run(app, "compare_propagators")
