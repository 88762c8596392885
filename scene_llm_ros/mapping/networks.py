"""The pretrained networks that mapping needs, loaded once."""

import numpy as np

from scene_llm_ros.encoders.image_text import ImageEncoder, TextEncoder
from scene_llm_ros.errors import ModelError
from scene_llm_ros.mapping.naming import Namer
from scene_llm_ros.memory.objects import View
from scene_llm_ros.memory.snapshot import Snapshot
from scene_llm_ros.perception.perceiver import Perceiver
from scene_llm_ros.perception.views import picture_of
from scene_llm_ros.runtime.hub import same_weights
from scene_llm_ros.runtime.loader import Runtime
from scene_llm_ros.settings import MapperSettings, ModelSettings
from scene_llm_ros.vocabulary.things import load_vocabulary


class Networks:
    def __init__(self, settings: MapperSettings, models: ModelSettings) -> None:
        self.vocabulary = load_vocabulary(models.vocabulary)
        runtime = Runtime(models)
        self.backend = runtime.backend
        # The large exports come before anything else is loaded, which keeps a first run under 4 GB.
        self.namer = Namer(TextEncoder(runtime, models.image_text_encoder), self.vocabulary)
        self._image_encoder = ImageEncoder(runtime, models.image_text_encoder)
        self.perceiver = Perceiver(runtime, settings, self.vocabulary)
        self.encoders = {
            "embedding": self._image_encoder.identity,
            "feature_2d": self.perceiver.patch_encoder.identity,
        }

    def encode(self, views: list[View]) -> dict[View, np.ndarray]:
        return {view: self._image_encoder.encode(picture_of(view)) for view in views}

    def check_encoders(self, snapshot: Snapshot) -> None:
        for feature, stored in snapshot.encoders.items():
            if not same_weights(stored, self.encoders[feature]):
                raise ModelError(
                    f"The scene's {feature} was made by {stored}, but the mapper is set to use "
                    f"{self.encoders[feature]}. Set the same model."
                )
