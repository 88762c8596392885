"""The input called `demo`."""

from scene_llm_ros.inputs.recording import open_recording
from scene_llm_ros.inputs.source import Recording
from scene_llm_ros.settings import CameraSettings, RecordingSettings


def open_input(
    name: str, settings: RecordingSettings | None = None, camera: CameraSettings | None = None
) -> Recording:
    """`demo` is the simulated walk, and anything else a path. A folder of that name is `./demo`."""
    if name != "demo":
        return open_recording(name, settings, camera)
    from scene_llm_ros.sim.recording import demo_recording  # Open3D takes a second to import

    return open_recording(demo_recording(seed=0), settings, camera)
