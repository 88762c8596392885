"""An object's 3D feature: its coloured points as a unit vector, as Uni3D gives Chat-Scene."""

from collections.abc import Callable
from pathlib import Path

import numpy as np
from safetensors import SafetensorError, safe_open

from scene_llm_ros.encoders.point_file import PointFile
from scene_llm_ros.encoders.point_network import trained_point_network
from scene_llm_ros.encoders.point_samples import CHANNELS, POINTS, sample_of
from scene_llm_ros.errors import ModelError, one_line
from scene_llm_ros.geometry.voxels import Voxels
from scene_llm_ros.runtime.graph import Graph
from scene_llm_ros.runtime.hub import WEIGHTS, Model
from scene_llm_ros.runtime.loader import Runtime
from scene_llm_ros.shipped import shipped_models

NAME = "point-encoder"


class PointEncoder:
    """`path` is an ONNX file, as `PointFile` describes, or a folder that training wrote.

    Empty means the shipped encoder, whose vectors lie in SigLIP's space.
    """

    def __init__(self, runtime: Runtime, path: str = "") -> None:
        place = Path(path).expanduser() if path else shipped_models() / NAME
        self._network: Callable[[np.ndarray], list[np.ndarray]]
        if path and not place.is_dir():
            self._network = file = PointFile(place)
            self.identity, self.width, self._points = file.identity, file.width, file.points
        else:
            model = Model(str(place), place)
            self.width, self.identity, self._points = _width(model), model.identity, POINTS
            inputs = {"points": ((1, POINTS, CHANNELS), "float32")}
            self._network = runtime.load(Graph(model, trained_point_network, inputs, ("feature",)))

    def encode(self, voxels: Voxels) -> np.ndarray:
        """A float32 unit vector for one voxel or more."""
        feature = self._network(sample_of(voxels, self._points)[None])[0][0].astype(np.float64)
        length = np.linalg.norm(feature)
        if not 0 < length < np.inf:
            raise ModelError(f"The point encoder {self.identity} gave zeros, NaN or infinity.")
        return (feature / length).astype(np.float32)


def _width(model: Model) -> int:
    weights = model.folder / WEIGHTS
    try:
        with safe_open(weights, "numpy") as file:
            return int(file.get_slice("out.bias").get_shape()[0])
    except (OSError, SafetensorError) as error:
        raise ModelError(f"Cannot read the point encoder {weights}: {one_line(error)}.") from error
