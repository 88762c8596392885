"""The pretrained networks that mapping needs, loaded once."""

import numpy as np

from scene_llm_ros.encoders.image_text import ImageEncoder, TextEncoder
from scene_llm_ros.mapping.naming import Namer
from scene_llm_ros.memory.objects import View
from scene_llm_ros.perception.perceiver import Perceiver
from scene_llm_ros.perception.views import picture_of
from scene_llm_ros.runtime.loader import Runtime
from scene_llm_ros.settings import MapperSettings, ModelSettings
from scene_llm_ros.vocabulary.things import load_vocabulary


class Networks:
    def __init__(self, settings: MapperSettings, models: ModelSettings) -> None:
        self.vocabulary = load_vocabulary(models.vocabulary)
        runtime = Runtime(models, paired=True)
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

    def encode(self, views: list[View]) -> dict[View, np.ndarray]:
        embeddings = self._lanes.map(self._image_encoder.encode, map(picture_of, views))
        return dict(zip(views, embeddings, strict=True))
