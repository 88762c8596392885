"""What a command's SCENE stands for: a file, or with `ros:` a running robot."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from scene_llm_ros.errors import InputError, one_line
from scene_llm_ros.language.answer import Answer
from scene_llm_ros.language.request import Request
from scene_llm_ros.memory.snapshot import Snapshot
from scene_llm_ros.rooms.loading import Scenes
from scene_llm_ros.settings import ApproachSettings, ModelSettings, ReasonerSettings

if TYPE_CHECKING:
    from scene_llm_ros.language.reasoner import Reasoner
    from scene_llm_ros.nodes.client import RobotClient

LIVE = "ros:"

Answering = tuple[ReasonerSettings, ModelSettings, ApproachSettings]


class Source(Protocol):
    def snapshot(self) -> Snapshot: ...

    def warm_up(self) -> None: ...

    def ask(self, request: Request) -> Answer: ...


class SceneFile:
    def __init__(self, path: str, name: str | None, answering: Answering | None) -> None:
        self._scenes, self._name, self._answering = Scenes(Path(path)), name, answering

    def snapshot(self, name: str | None = None) -> Snapshot:
        return self._scenes.get(name or self._name)

    def warm_up(self) -> None:
        self.snapshot()
        self._reasoner.warm_up()

    def ask(self, request: Request, name: str | None = None) -> Answer:
        snapshot = self.snapshot(name)
        return self._reasoner.answer(snapshot, request)

    @cached_property
    def _reasoner(self) -> "Reasoner":
        from scene_llm_ros.language.reasoner import Reasoner

        return Reasoner(*self._answering or ())


@contextmanager
def open_source(
    scene: str, name: str | None = None, answering: Answering | None = None
) -> Iterator[Source]:
    if not scene.startswith(LIVE):
        yield SceneFile(scene, name, answering)
        return
    if any(group != type(group)() for group in answering or ()):
        raise InputError("A running robot answers with its own settings. Give them at its launch.")
    with open_robot(scene) as robot:
        yield robot


@contextmanager
def open_robot(scene: str) -> Iterator["RobotClient"]:
    if not scene.startswith(LIVE):
        raise InputError(f"This is for a running robot. Give {LIVE}, or {LIVE}/NAMESPACE.")
    try:
        from scene_llm_ros.nodes.client import RobotClient
    except ImportError as error:
        raise InputError(
            f"{LIVE} needs ROS 2 and this package's messages ({one_line(error)}). Source your "
            "workspace's install/setup.bash."
        ) from error
    with ExitStack() as undo:
        yield RobotClient(undo, "/" + scene.removeprefix(LIVE).strip("/"))
