"""Questions with known answers, by scene, and lessons that are drawn from them."""

import zlib
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from random import Random

from scene_llm_ros.errors import InputError
from scene_llm_ros.language.text.lexer import words_of
from scene_llm_ros.language.tokens.reading import Reading
from scene_llm_ros.language.tokens.reasoner import MAX_WORDS
from scene_llm_ros.memory.snapshot import Snapshot
from training.benchmarks.records import Record, read_records
from training.benchmarks.rows import Row
from training.data.corpus.corpus import Example, Lesson
from training.data.corpus.meaning import Meaning
from training.learning.annotated.stock import Stock

HELD_OUT_EVERY = 5

Pool = Mapping[str, Sequence[Example]]
"""By scene."""


class Questions:
    def __init__(self, stock: Stock, *pools: Pool) -> None:
        """A lesson is about a scene of the first pool, and takes as many from each."""
        self._stock, self._pools = stock, pools

    def lesson(self, seed: str, count: int, tasks: Mapping[str, float]) -> Lesson:
        random, first = Random(seed), self._pools[0]
        (scene,) = random.choices(list(first), [len(own) for own in first.values()])
        pools = [pool[scene] for pool in self._pools if pool.get(scene)]
        share = -(-count // len(pools))
        examples = [own for pool in pools for own in random.sample(pool, min(share, len(pool)))]
        return Lesson(self._stock.get(scene), examples)


def example(text: str, ids: Sequence[int], many: bool, reply: str = "") -> Example:
    return Example(text, Reading(), Meaning("", "", many=many, answers=list(ids), short=reply))


def pooled(rows: Iterable[Row]) -> Pool:
    """Several targets are all wanted, unless the row is in the group `any`."""
    pool = defaultdict(list)
    for row in rows:
        many = len(row.targets) > 1 and "any" not in row.groups
        text = f"{row.situation} {row.text}".strip()
        pool[row.scene].append(example(text, row.targets, many, next(iter(row.answers), "")))
    return dict(pool)


def read_own(paths: Sequence[Path], scenes: Mapping[str, Snapshot]) -> list[Row]:
    """A user's lines, with each ID checked."""
    rows = []
    for record in read_records(paths, "a question"):
        name, text = _scene_of(record, scenes), record.text("question")
        if not 0 < len(words_of(text)) <= MAX_WORDS:
            raise record.wrong("question", f"from 1 to {MAX_WORDS} words")
        targets = []
        for key in record.ids("object_ids"):
            if (entry := scenes[name].get(key)) is None or entry not in scenes[name].present:
                raise InputError(
                    f"{record.place}: no object that is present in {name} has the ID {key}."
                )
            targets.append(entry.id)
        groups = ("any",) * (record.fields.get("any") is True)
        rows.append(Row(name, text, tuple(dict.fromkeys(targets)), groups=groups))
    return rows


def split(rows: Sequence[Row]) -> tuple[list[Row], list[Row]]:
    """Those to train on, and one in five to hold out. A repeated question stays on one side."""
    keys = [" ".join(word for word in words_of(row.text) if word.isalnum()) for row in rows]
    distinct = sorted(set(keys), key=lambda key: (zlib.crc32(key.encode()), key))
    if len(distinct) < HELD_OUT_EVERY:
        raise InputError(
            f"There are {len(distinct)} different questions, and holding some out takes "
            f"{HELD_OUT_EVERY}. Write more, or give --held-out FILE."
        )
    held_out = set(distinct[::HELD_OUT_EVERY])
    seen, unseen = (
        [r for r, k in zip(rows, keys, strict=True) if (k in held_out) == out]
        for out in (False, True)
    )
    return seen, unseen


def _scene_of(record: Record, scenes: Mapping[str, Snapshot]) -> str:
    if len(scenes) == 1 and "scene" not in record:
        return next(iter(scenes))
    if (name := Path(record.text("scene")).name.partition(".")[0]) not in scenes:
        raise record.wrong("scene", f"one of {', '.join(scenes)}")
    return name
