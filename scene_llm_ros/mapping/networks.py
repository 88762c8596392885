"""The pretrained networks that mapping needs, loaded once."""

from functools import cache
from typing import NamedTuple

import numpy as np

from scene_llm_ros.encoders.image_text import ImageEncoder, TextEncoder
from scene_llm_ros.encoders.patches import PatchEncoder
from scene_llm_ros.mapping.naming import Namer
from scene_llm_ros.memory.objects import View
from scene_llm_ros.perception.detector import Detector
from scene_llm_ros.perception.effort import EFFORTS, PictureEffort
from scene_llm_ros.perception.open_detector import OpenDetector
from scene_llm_ros.perception.perceiver import Perceiver
from scene_llm_ros.perception.segmenter import Segmenter
from scene_llm_ros.perception.views import picture_of
from scene_llm_ros.runtime.graph import Graph, LoadedNetwork
from scene_llm_ros.runtime.lanes import Lanes
from scene_llm_ros.runtime.loader import Runtime
from scene_llm_ros.settings import MapperSettings, ModelSettings
from scene_llm_ros.vocabulary.things import Vocabulary, load_vocabulary


class PictureNetworks(NamedTuple):
    """Those for a picture that has no depth."""

    detector: Detector
    open_detector: OpenDetector
    segmenter: Segmenter
    patch_encoder: PatchEncoder
    lanes: Lanes
    vocabulary: Vocabulary
    effort: PictureEffort


class _SharingRuntime(Runtime):
    """Depth, video and photos use some networks at the same size. Each is loaded once."""

    def __init__(self, models: ModelSettings) -> None:
        super().__init__(models, paired=True)
        self._loaded: dict[str, LoadedNetwork] = {}

    def load(self, graph: Graph) -> LoadedNetwork:
        if graph.key not in self._loaded:
            self._loaded[graph.key] = super().load(graph)
        return self._loaded[graph.key]


class Networks:
    def __init__(self, settings: MapperSettings, models: ModelSettings) -> None:
        self.vocabulary = load_vocabulary(models.vocabulary)
        self._runtime = runtime = _SharingRuntime(models)
        self._settings = settings
        self.for_pictures = cache(self._load_for_pictures)
        self.backend, self._lanes = runtime.backend, runtime.lanes
        self.interrupt = runtime.interrupt
        # The large graphs are built before anything else is loaded, to limit a first run's peak
        # memory.
        self.namer = Namer(TextEncoder(runtime, models.image_text_encoder), self.vocabulary)
        self._image_encoder = ImageEncoder(runtime, models.image_text_encoder)
        self.perceiver = Perceiver(runtime, settings, self.vocabulary)
        self.encoders = {
            "embedding": self._image_encoder.identity,
            "feature_2d": self.perceiver.patch_encoder.identity,
        }

    def _load_for_pictures(self, effort: PictureEffort) -> PictureNetworks:
        runtime, settings = self._runtime, self._settings
        segmenter = EFFORTS[settings.quality].segmenter_for(settings)
        return PictureNetworks(
            Detector(runtime, settings.detector, effort.detector_px),
            OpenDetector(runtime, settings.open_detector, effort.open_detector_px, self.vocabulary),
            Segmenter(runtime, segmenter, effort.segmenter_px),
            self.perceiver.patch_encoder,
            self._lanes,
            self.vocabulary,
            effort,
        )

    def encode(self, views: list[View]) -> dict[View, np.ndarray]:
        embeddings = self._lanes.map(self._image_encoder.encode, map(picture_of, views))
        return dict(zip(views, embeddings, strict=True))
