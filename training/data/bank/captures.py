"""The mapper's encodings of a furniture model, and its points. Each is cached in its own file."""

from contextlib import suppress
from dataclasses import dataclass, fields
from functools import cached_property

import numpy as np
from rich.console import Console
from rich.progress import track
from safetensors import SafetensorError
from safetensors.numpy import load_file, save

from scene_llm_ros.encoders.image_text import ImageEncoder
from scene_llm_ros.encoders.patches import PatchEncoder, pool
from scene_llm_ros.errors import InputError
from scene_llm_ros.files import replacing
from scene_llm_ros.geometry.poses import transformed
from scene_llm_ros.geometry.voxels import Voxels
from scene_llm_ros.perception.views import picture_of, view_of
from scene_llm_ros.runtime.hub import fetch_model
from scene_llm_ros.runtime.loader import Runtime
from scene_llm_ros.sensors.frame import Frame
from scene_llm_ros.settings import MapperSettings, ModelSettings
from scene_llm_ros.sim.catalogue import Piece
from training.data.bank.pieces import stable_number
from training.data.bank.studio import shots

VERSION = 1  # raise it when a capture would come out differently
VIEWS = 2
EXTRA_SCANS = 4  # points need no network, so more sides of them are cheap
POINTS_PER_SCAN = 2048


@dataclass(frozen=True, eq=False)
class Capture:
    embedding: np.ndarray
    """(VIEWS, width)."""
    feature_2d: np.ndarray
    """(VIEWS, width)."""
    points: np.ndarray
    """(scans, POINTS_PER_SCAN, 3), in the piece's frame. The first scans are of the views."""
    colors: np.ndarray
    """(scans, POINTS_PER_SCAN, 3) uint8."""

    def voxels(self, scan: int) -> Voxels:
        return Voxels.from_points(self.points[scan], self.colors[scan])


class Captures:
    """The networks are loaded only if the cache lacks a piece."""

    def __init__(self, models: ModelSettings) -> None:
        self.runtime = Runtime(models)
        self._image = fetch_model(models.image_text_encoder, "image_text_encoder")
        self._patch = fetch_model(MapperSettings().patch_encoder, "patch_encoder")
        self.encoders = {"embedding": self._image.identity, "feature_2d": self._patch.identity}
        name = f"bank-{VERSION}-{self._image.digest}-{self._patch.digest}"
        self._folder = self.runtime.cache_dir / name
        self._folder.mkdir(exist_ok=True)

    def of_all(self, pieces: list[Piece]) -> list[Capture]:
        console = Console(stderr=True)
        quiet = not console.is_terminal
        shown = track(pieces, "Encoding furniture", console=console, transient=True, disable=quiet)
        return [self.of(piece) for piece in shown]

    def of(self, piece: Piece) -> Capture:
        path = self._folder / f"{stable_number(piece.id):016x}.safetensors"
        with suppress(OSError, SafetensorError, TypeError):  # absent or damaged: made again
            return Capture(**load_file(path))
        capture = self._capture(piece)
        arrays = {item.name: getattr(capture, item.name) for item in fields(capture)}
        with replacing(path) as draft:
            draft.write_bytes(save(arrays))
        return capture

    def _capture(self, piece: Piece) -> Capture:
        random = np.random.default_rng(stable_number(piece.id))
        taken = shots(piece, VIEWS, EXTRA_SCANS, random)
        views = taken[:VIEWS]
        if not all(mask.any() for _, mask in views):
            raise InputError(f"{piece.id} cannot be seen from its front.")
        crops = [picture_of(view_of(frame.rgb, frame, mask, 1.0)) for frame, mask in views]
        # A thin piece can vanish when it is seen edge on.
        scans = [_scan(*(shot if shot[1].any() else views[0]), random) for shot in taken]
        return Capture(
            np.stack([self._image_encoder.encode(crop) for crop in crops]),
            self._features_2d(views),
            *(np.stack(arrays) for arrays in zip(*scans, strict=True)),
        )

    def _features_2d(self, views: list[tuple[Frame, np.ndarray]]) -> np.ndarray:
        """The views share one 4:3 image, where each is about as large as a thing in a keyframe."""
        strip = np.hstack([frame.rgb for frame, _ in views])
        numbers = np.hstack([mask * (index + 1) for index, (_, mask) in enumerate(views)])
        margin = (strip.shape[1] * 3 // 4 - strip.shape[0]) // 2
        rows = (margin, margin)
        patches = self._patch_encoder.encode(np.pad(strip, (rows, (0, 0), (0, 0)), "edge"))
        numbers = np.pad(numbers, (rows, (0, 0)))
        return np.stack([pool(patches, numbers == index + 1) for index in range(len(views))])

    @cached_property
    def _image_encoder(self) -> ImageEncoder:
        return ImageEncoder(self.runtime, self._image.name)

    @cached_property
    def _patch_encoder(self) -> PatchEncoder:
        return PatchEncoder(self.runtime, self._patch.name)


def _scan(
    frame: Frame, mask: np.ndarray, random: np.random.Generator
) -> tuple[np.ndarray, np.ndarray]:
    points = transformed(frame.map_from_camera, frame.camera.unproject(frame.depth_m)[mask])
    chosen = np.resize(random.permutation(len(points)), POINTS_PER_SCAN)
    return points[chosen].astype(np.float32), frame.rgb[mask][chosen]
