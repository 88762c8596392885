"""The input called `demo`."""

from scene_llm_ros.inputs.recording import Recording, open_recording


def open_input(name: str, fps: float | None = None) -> Recording:
    """`demo` is the simulated walk, and anything else a path. A folder of that name is `./demo`."""
    if name != "demo":
        return open_recording(name, fps)
    from scene_llm_ros.sim.recording import demo_recording  # Open3D takes a second to import

    return open_recording(demo_recording(seed=0), fps)
