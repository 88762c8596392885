"""`scene-llm prepare`: every download, export and engine, so that a robot starts without them."""

import logging
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

import numpy as np

from scene_llm_ros.cache import cache_folder
from scene_llm_ros.cli import verification
from scene_llm_ros.encoders.image_text import ImageEncoder, TextEncoder
from scene_llm_ros.encoders.patches import PatchEncoder
from scene_llm_ros.encoders.points import PointEncoder
from scene_llm_ros.encoders.sentences import SentenceEncoder
from scene_llm_ros.language.reasoner import Reasoner
from scene_llm_ros.language.search.indexer import Indexer
from scene_llm_ros.language.tokens.reasoner import TokenReasoner
from scene_llm_ros.language.vision.blip import Blip, blip_tower
from scene_llm_ros.language.vision.smolvlm import SmolVlm
from scene_llm_ros.language.vision.smolvlm_tower import smolvlm_tower
from scene_llm_ros.mapping.naming import Namer
from scene_llm_ros.perception.detector import Detector
from scene_llm_ros.perception.effort import EFFORTS, Effort, PictureEffort
from scene_llm_ros.perception.open_detector import OpenDetector
from scene_llm_ros.perception.segmenter import Segmenter
from scene_llm_ros.runtime.graph import Graph, LoadedNetwork
from scene_llm_ros.runtime.hub import fetch_model
from scene_llm_ros.runtime.loader import Runtime
from scene_llm_ros.settings import MapperSettings, ModelSettings, ReasonerSettings
from scene_llm_ros.vocabulary.things import load_vocabulary

Step = Callable[[Runtime], object]

log = logging.getLogger(__name__)


def network_steps(
    settings: MapperSettings, reasoning: ReasonerSettings, models: ModelSettings
) -> dict[str, Step]:
    """Between them, they load every graph. The text encoders load theirs on first use."""
    siglip, sentences = models.image_text_encoder, reasoning.sentence_encoder
    effort = EFFORTS[settings.quality]
    efforts: list[Effort | PictureEffort] = [effort, effort.photo, effort.video]
    vocabulary, segmenter = load_vocabulary(models.vocabulary), effort.segmenter_for(settings)
    steps: dict[str, Step] = {
        "text encoder": lambda runtime: TextEncoder(runtime, siglip).encode("object"),
        "image encoder": lambda runtime: ImageEncoder(runtime, siglip),
        "detector": lambda runtime: [
            Detector(runtime, settings.detector, px)
            for px in sorted({own.detector_px for own in efforts})
        ],
        "open detector": lambda runtime: [
            OpenDetector(runtime, settings.open_detector, px, vocabulary)
            for px in sorted({own.open_detector_px for own in efforts})
        ],
        "segmenter": lambda runtime: [
            Segmenter(runtime, segmenter, px)
            for px in sorted({own.segmenter_px for own in efforts})
        ],
        "patch encoder": lambda runtime: PatchEncoder(runtime, settings.patch_encoder),
        "point encoder": lambda runtime: PointEncoder(runtime, reasoning.point_encoder),
        "sentence encoder": lambda runtime: SentenceEncoder(runtime, sentences).encode(["object"]),
    }
    if reasoning.vision_model:
        steps["vision tower"] = lambda runtime: [
            smolvlm_tower(runtime, fetch_model(reasoning.vision_model, "vision_model"), detailed)
            for detailed in (False, True)
        ]
    if reasoning.vision_model and reasoning.vqa_model:
        steps["VQA tower"] = lambda runtime: blip_tower(
            runtime, fetch_model(reasoning.vqa_model, "vqa_model")
        )
    return steps


def prepare(
    settings: MapperSettings,
    reasoning: ReasonerSettings,
    models: ModelSettings,
    pictures: Sequence[np.ndarray] = (),
) -> list[verification.Verdict]:
    """Given pictures, it also compares each network with FP32 on them, and times it."""
    vocabulary = load_vocabulary(models.vocabulary)
    runtime = _WatchedRuntime(models)
    print(f"Preparing the {runtime.backend} back end in {runtime.cache_dir}", flush=True)
    steps = network_steps(settings, reasoning, models)
    verdicts = []
    for number, (title, step) in enumerate(steps.items(), 1):
        with _progress(f"[{number}/{len(steps) + 1}] {title}") as outcomes:
            step(runtime)
            # Each is let go before the next loads, so that preparing needs no more than mapping.
            while runtime.loaded:
                graph, network = runtime.loaded.pop(0)
                outcomes.append(f"{graph.name} on {network.runs_on}")
                if pictures:
                    verdicts.append(verification.verdict_on(graph, network, pictures))
                del graph, network
    with _progress(f"[{len(steps) + 1}/{len(steps) + 1}] vocabulary and reasoner"):
        Namer(TextEncoder(Runtime(models), models.image_text_encoder), vocabulary)
        if reasoning.auto_uses_tokens:  # a node would only warn of a fault here
            TokenReasoner(Indexer(reasoning, models), reasoning, models).warm_up()
        if reasoning.vision_model:
            SmolVlm(Runtime(models), reasoning.vision_model)
        if reasoning.vision_model and reasoning.vqa_model:
            Blip(Runtime(models), reasoning.vqa_model)
        Reasoner(replace(reasoning, auto_uses_tokens=False), models).warm_up()
    return verdicts


def prepare_and_verify(
    settings: MapperSettings,
    reasoning: ReasonerSettings,
    models: ModelSettings,
    recording: str | None,
    output: Path | None,
) -> bool:
    """True if every network agrees with FP32."""
    path = output.expanduser() if output else cache_folder(models.cache_dir) / "verify.json"
    verification.check_report_path(path)
    verdicts = prepare(settings, reasoning, models, verification.pictures_of(recording))
    print(f"\n{verification.verdict_table(verdicts)}\n")
    verification.write_report(path, verdicts, models.backend, recording or "samples")
    print(f"The report is {path}")
    return all(verdict.agrees for verdict in verdicts)


class _WatchedRuntime(Runtime):
    def __init__(self, settings: ModelSettings) -> None:
        super().__init__(settings, retry_engines=True)
        self.loaded: list[tuple[Graph, LoadedNetwork]] = []

    def load(self, graph: Graph) -> LoadedNetwork:
        network = super().load(graph)
        self.loaded.append((graph, network))
        return network


@contextmanager
def _progress(title: str) -> Iterator[list[str]]:
    """A line as the step starts, and one with what it has put in the list."""
    log.info("%s ...", title)
    started = time.monotonic()
    outcomes: list[str] = []
    yield outcomes
    outcome = ", ".join(outcomes) or "ready"
    print(f"{title}: {outcome} ({time.monotonic() - started:.0f} s)", flush=True)
