"""Write config/params.yaml and docs/parameters.md from the settings classes.

.venv/bin/python dev/write_reference.py
"""

import json
import textwrap
from dataclasses import fields
from pathlib import Path

from scene_llm_ros.nodes import parameters
from scene_llm_ros.settings import (
    CameraSettings,
    MapperSettings,
    ModelSettings,
    ReasonerSettings,
    RecordingSettings,
)

ROOT = Path(__file__).parents[1]
GROUPS = {
    "Camera: mapper, player and `scene-llm map`": CameraSettings,
    "Recordings: player and `scene-llm map`": RecordingSettings,
    "Mapping: mapper and `scene-llm map`": MapperSettings,
    "Answering: reasoner, `scene-llm ask` and `scene-llm show`": ReasonerSettings,
    "Models: mapper, reasoner and the command line": ModelSettings,
    "Mapper node": parameters.MapperNodeSettings,
    "Reasoner node": parameters.ReasonerNodeSettings,
    "Lifecycle: mapper and reasoner": parameters.LifecycleSettings,
    "Player": parameters.PlayerSettings,
}
PAGE = """# Parameters

A setting is a ROS parameter and, where its heading says so, an option: `max_depth_m` is
`--max-depth-m`. Give a parameter as a launch argument, or edit a copy of `config/params.yaml` and
launch with `params_file:=PATH`. Nodes read them on `configure`.
`dev/write_reference.py` writes this page.
"""


def reference() -> dict[Path, str]:
    page = [PAGE]
    config = [
        "# Every parameter, at its default. Each node takes those that it has.",
        "/**:",
        "  ros__parameters:",
    ]
    for title, group in GROUPS.items():
        page += [f"## {title}", "", "| Name | Default | Meaning |", "| --- | --- | --- |"]
        config += ["", f"    ### {title.replace('`', '')}"]
        for item in fields(group):
            default, meaning = json.dumps(item.default), item.metadata["description"]
            page.append(f"| `{item.name}` | `{default}` | {meaning} |")
            config += [f"    # {line}" for line in textwrap.wrap(meaning, 94)]
            config.append(f"    {item.name}: {default}")
        page.append("")
    return {
        ROOT / "docs/parameters.md": "\n".join(page),
        ROOT / "config/params.yaml": "\n".join(config) + "\n",
    }


if __name__ == "__main__":
    for path, text in reference().items():
        path.write_text(text)
