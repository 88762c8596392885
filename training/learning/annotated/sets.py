"""A recipe's `data`: published annotations, and the objects that they are about."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from scene_llm_ros.errors import InputError
from training.benchmarks import readers
from training.benchmarks.records import Paths
from training.benchmarks.rows import Row, sample
from training.learning.annotated import stock
from training.learning.annotated.chat_scene import read_chat_scene, read_features
from training.learning.annotated.questions import Pool, pooled
from training.learning.annotated.stock import Stock

Reader = Callable[[Paths, Stock], list[Row]]
POINTING: dict[str, Reader] = {
    "scanrefer": lambda paths, _: readers.read_scanrefer(paths),
    "nr3d": lambda paths, _: readers.read_nr3d(paths),
    "sr3d": lambda paths, _: readers.read_sr3d(paths),
    "multi3drefer": lambda paths, _: readers.read_multi3drefer(paths),
    "reverie": lambda paths, _: readers.read_reverie(paths),
    "reason3d": lambda paths, own: readers.read_reason3d(
        paths, lambda name: own.get(name).snapshot
    ),
}
WRITING: dict[str, Reader] = {
    "chat_scene": lambda paths, _: read_chat_scene(paths),
    "scanqa": lambda paths, _: readers.read_scanqa(paths),
}
"""Their answers are text, which only the skill `answer` learns."""


@dataclass(frozen=True)
class DataSet:
    """Its paths are within the folder that `--data` names."""

    format: str
    train: list[str]
    held_out: list[str]
    objects: str = ""
    """An object list, by scene."""
    attributes: list[str] = field(default_factory=list)
    """Or Chat-Scene's, with the two files below."""
    feature_2d: str = ""
    feature_3d: str = ""
    limit: int | None = None
    """Score only this many held-out rows, the same each time."""

    def __post_init__(self) -> None:
        if self.format not in (formats := [*POINTING, *WRITING]):
            raise ValueError(f"format is {self.format!r}; choose from {', '.join(formats)}")
        for name in ("train", "held_out", "attributes"):
            own = getattr(self, name)
            object.__setattr__(self, name, [own] if isinstance(own, str) else list(map(str, own)))
        if not (self.train and self.held_out) or bool(self.objects) == bool(self.attributes):
            raise ValueError("data needs train, held_out, and either objects or attributes")
        if self.limit is not None and not (type(self.limit) is int and self.limit > 0):
            raise ValueError("limit must be a whole number from 1")

    def load(self, folder: Path) -> tuple[Stock, Pool, Pool]:
        folder = folder.expanduser()
        if self.objects:
            scenes = stock.listed(folder / self.objects)
        else:
            named = {role: getattr(self, role) for role in ("feature_2d", "feature_3d")}
            features = {role: folder / name for role, name in named.items() if name}
            scenes = read_features([folder / name for name in self.attributes], **features)
        read = (POINTING | WRITING)[self.format]
        seen, unseen = (
            read([folder / n for n in own], scenes) for own in (self.train, self.held_out)
        )
        if not (seen and unseen):
            raise InputError("The data's files have no row that can be used.")
        for name in dict.fromkeys(row.scene for row in (*seen, *unseen)):
            scenes.get(name)  # so that one that is lacking is found now
        return scenes, pooled(seen), pooled(sample(unseen, self.limit))
