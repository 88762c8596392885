"""What the launch file decides. It runs in the system's Python, so it may need only PyYAML."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

import yaml

KINDS = {bool: "true or false", int: "a whole number", float: "a number"}
# The player has already applied these settings, and sends aligned metres in an optical frame.
AFTER_PLAYER = {
    "camera_frame": "",
    "image_axes": "optical",
    "fixed_camera": False,
    "odometry": "never",
    "units_per_metre": 0.0,
    "ignored_volumes": "",
}
# A launch that gets SIGTERM does not tell its nodes, and a mapper would keep its file locked.
WITH_PARENT = "setpriv --pdeathsig TERM"
RESTARTS, RESTARTS_WITHIN_S, RESTART_AFTER_S = 5, 600.0, 1.0


class Argument(NamedTuple):
    default: str
    description: str
    kind: type | None = None
    """The type of a node's parameter. None for the launch file's own arguments."""


def arguments(config: Path) -> dict[str, Argument]:
    described = yaml.safe_load((config / "arguments.yaml").read_bytes()).items()
    return {
        "namespace": Argument("", "Gives a robot its own topics and services."),
        "params_file": Argument(str(config / "params.yaml"), "Parameters of every node."),
        "rviz": Argument("false", "Open RViz."),
        "use_sim_time": Argument("", "Take the time from /clock.", bool),
    } | {name: Argument("", own["description"], type(own["default"])) for name, own in described}


def typed(name: str, text: str, kind: type) -> object:
    if kind is str:  # a bare y would reach the node as true
        return "+y" if (name, text.lower()) == ("up", "y") else text
    try:
        return {"true": True, "false": False}[text.lower()] if kind is bool else kind(text)
    except (KeyError, ValueError):
        raise ValueError(f"{name} is {text!r}; it must be {KINDS[kind]}.") from None


def params_file(given: Mapping[str, str]) -> Path:
    if not (path := Path(given["params_file"]).expanduser()).is_file():
        raise FileNotFoundError(f"params_file {path} does not exist.")
    return path


def nodes(given: Mapping[str, str], known: Mapping[str, Argument]) -> dict[str, dict[str, object]]:
    """The nodes to start, each with the parameters that override the file's."""
    shared = {
        name: typed(name, given[name], own.kind)
        for name, own in known.items()
        if own.kind and given[name]
    }
    if given["input"]:
        return {"player": shared, "mapper": shared | AFTER_PLAYER, "reasoner": shared}
    return {"mapper": shared, "reasoner": shared}


def rviz_arguments(given: Mapping[str, str], config: Path) -> list[str] | None:
    layout = ["-d", str(config / "scene.rviz"), "-f", given["map_frame"] or "map"]
    return layout if typed("rviz", given["rviz"], bool) else None


class Restarts:
    def __init__(self) -> None:
        self._deaths_s: list[float] = []

    def allows(self, name: str, status: int, now_s: float) -> bool:
        """A node that a signal ended, as when memory ran out, is started again."""
        self._deaths_s.append(now_s)
        lately = sum(now_s - then_s < RESTARTS_WITHIN_S for then_s in self._deaths_s)
        return status < 0 and name != "player" and lately <= RESTARTS
