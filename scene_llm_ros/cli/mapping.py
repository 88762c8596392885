"""`scene-llm map`."""

import logging
import time
from itertools import chain
from pathlib import Path

from rich.console import Console
from rich.progress import track

from scene_llm_ros.errors import InputError
from scene_llm_ros.memory.scene_file import check_destination, save_scene
from scene_llm_ros.settings import MapperSettings, ModelSettings
from scene_llm_ros.sim.demo_input import open_input

log = logging.getLogger(__name__)


def map_to_file(source: str, output: Path, settings: MapperSettings, models: ModelSettings) -> None:
    started = time.monotonic()
    # Whatever can be refused is refused before the models load.
    recording = open_input(source)
    frames = iter(recording)
    first = next(frames)
    check_destination(output)

    from scene_llm_ros.mapping.mapper import Mapper

    mapper = Mapper(settings, models)
    log.info("Mapping %d frames on the %s back end", len(recording), mapper.backend)
    for frame in track(
        chain([first], frames), "Mapping", len(recording), console=Console(stderr=True)
    ):
        mapper.update(frame)
    mapper.finish()
    if not mapper.keyframes:
        raise InputError(
            f"No frame of {source} has depth within {settings.max_depth_m} m. Depth images must "
            "have 5000 units a metre; raise --max-depth-m if the scene is farther."
        )
    snapshot = mapper.snapshot()
    save_scene(snapshot, output)
    print(
        f"{output}: {len(snapshot.objects)} objects from {mapper.keyframes} keyframes, in "
        f"{time.monotonic() - started:.0f} s"
    )
