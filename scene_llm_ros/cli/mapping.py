"""`scene-llm map`."""

import logging
import time
from dataclasses import replace
from itertools import chain
from pathlib import Path

from rich.console import Console
from rich.progress import track

from scene_llm_ros.errors import InputError
from scene_llm_ros.inputs.read_ahead import read_ahead
from scene_llm_ros.memory.claim import check_unclaimed
from scene_llm_ros.memory.kept_files import save_keeping
from scene_llm_ros.memory.scene_file import check_destination, read_scene_file
from scene_llm_ros.sensors.video_frame import VideoFrame
from scene_llm_ros.settings import CameraSettings, MapperSettings, ModelSettings, RecordingSettings
from scene_llm_ros.sim.demo_input import open_input

log = logging.getLogger(__name__)


def map_to_file(
    source: str,
    reading: RecordingSettings,
    camera: CameraSettings,
    output: Path,
    resume: bool,
    settings: MapperSettings,
    models: ModelSettings,
) -> None:
    started = time.monotonic()
    # Whatever can be refused is refused before the models load.
    recording = open_input(source, reading, camera)
    frames = read_ahead(recording)
    first = next(frames)
    check_destination(output)
    check_unclaimed(output)
    start = read_scene_file(output) if resume else None
    if start and (start.is_video or isinstance(first, VideoFrame)):
        raise InputError(f"--resume needs depth and poses, both times. {output} is unchanged.")

    from scene_llm_ros.mapping.mapper import Mapper

    mapper = Mapper(settings, models, frame_id=recording.frame_id)
    mapper.reset(start)
    log.info("Mapping %d frames on the %s back end", len(recording), mapper.backend)
    # Pictures without times are numbered from 0 on each visit, and a later one must come later.
    lead_ns = max(start.stamp_ns + 1 - first.stamp_ns, 0) if start else 0
    for frame in track(
        chain([first], frames), "Mapping", len(recording) or None, console=Console(stderr=True)
    ):
        mapper.update(replace(frame, stamp_ns=frame.stamp_ns + lead_ns))
    mapper.finish()
    if mapper.paused:
        raise InputError(
            f"{source} shows another place than {output}, or too little of the same. The file is "
            "unchanged. To map it as a scene of its own, leave out --resume."
        )
    if not mapper.keyframes:
        raise InputError(
            f"No frame of {source} has depth within {settings.max_depth_m} m. If the scene is "
            "farther, raise --max-depth-m. If depth is in other units, set --units-per-metre."
        )
    snapshot = recording.annotate(mapper.snapshot())
    if snapshot.is_video:
        whole = str(Path(source).expanduser().resolve())
        footage = replace(snapshot.footage, source=whole, topic=camera.video_topic)
        snapshot = replace(snapshot, footage=footage)
    save_keeping(snapshot, output)
    print(
        f"{output}: {len(snapshot.present)} objects from {mapper.keyframes} keyframes, in "
        f"{time.monotonic() - started:.0f} s"
    )
