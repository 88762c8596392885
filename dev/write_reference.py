"""Write the parameter files in config/, and their page of the manual, from the settings classes.

.venv/bin/python dev/write_reference.py
"""

import json
import textwrap
from dataclasses import fields
from pathlib import Path

import yaml

from scene_llm_ros.nodes.parameters import EVERY_GROUP
from scene_llm_ros.settings import allowed

ROOT = Path(__file__).parents[1]
PAGE = """# Parameters

A setting is a ROS parameter and, where its heading says so, an option: `max_depth_m` is
`--max-depth-m`. Give a parameter as a launch argument, or edit a copy of `config/params.yaml` and
launch with `params_file:=PATH`. Nodes read them on `configure`. A wrong value stops the node, a
misspelt name gets a warning, and `ros2 param set` is refused unless the node is unconfigured.
`dev/write_reference.py` writes this page.
"""
ARGUMENTS = "# For the launch file, from dev/write_reference.py. Set values in params.yaml.\n"


def reference() -> dict[Path, str]:
    page = [PAGE]
    config = [
        "# Every parameter, at its default. Each node takes those that it has.",
        "/**:",
        "  ros__parameters:",
    ]
    for group, title in EVERY_GROUP.items():
        page += [f"## {title}", "", "| Name | Default | Allowed | Meaning |", "| --- " * 4 + "|"]
        config += ["", f"    ### {title.replace('`', '')}"]
        for item in fields(group):
            default, meaning = json.dumps(item.default), item.metadata["description"]
            page.append(f"| `{item.name}` | `{default}` | {allowed(item)} | {meaning} |")
            config += [f"    # {line}" for line in textwrap.wrap(meaning, 94)]
            config.append(f"    {item.name}: {default}")
        page.append("")
    arguments = {
        item.name: {"default": item.default, "description": item.metadata["description"]}
        for group in EVERY_GROUP
        for item in fields(group)
    }
    return {
        ROOT / "config/arguments.yaml": ARGUMENTS
        + yaml.safe_dump(arguments, sort_keys=False, width=98),
        ROOT / "docs/reference/parameters.md": "\n".join(page),
        ROOT / "config/params.yaml": "\n".join(config) + "\n",
    }


if __name__ == "__main__":
    for path, text in reference().items():
        path.write_text(text)
