"""Which colour picture goes with which depth picture, in a folder as people record it."""

import logging
import re
from collections.abc import Iterable
from dataclasses import replace
from decimal import Decimal
from pathlib import Path
from typing import NamedTuple

from scene_llm_ros.errors import InputError
from scene_llm_ros.inputs.folders.sequence import Folder, Shot
from scene_llm_ros.inputs.folders.tables import stamped_rows
from scene_llm_ros.inputs.pictures import SUFFIXES
from scene_llm_ros.sensors.pairing import Pairer

COLOR_NAME = re.compile(r"(rgb|colou?r|image|img)s?([_ -]?(image|img|frame|raw)s?)?", re.IGNORECASE)
DEPTH_SUFFIXES = (*SUFFIXES, ".pgm", ".npy")
EPOCH_DIGITS = (10, 13, 16, 19)  # of a time in seconds, milliseconds, microseconds and nanoseconds
ASSOCIATIONS = "timestamp filename timestamp filename"

Stamped = tuple[int, Path]

log = logging.getLogger(__name__)


class Pairs(NamedTuple):
    shots: list[Shot]
    listed: int
    """How many colour pictures there are."""
    has_times: bool = True
    """If not, each shot's `stamp_ns` is its number."""


def has_depth(path: Path) -> bool:
    return bool(_associations(path) or _depth_folders(path) or all(_side_by_side(path)))


def has_lists(folder: Folder) -> bool:
    return bool(folder.find("rgb.txt") and folder.find("depth.txt"))


def find_pairs(folder: Folder) -> Pairs:
    path = folder.path
    if (rgb := folder.find("rgb.txt")) and (depth := folder.find("depth.txt")):
        lists, where = map(_read_list, (rgb, depth)), (f"in {rgb}", f"in {depth.name}")
        return _on_disk(_by_time(*lists, folder=folder, where=where), path)
    if found := _associations(path):
        return _on_disk(_read_associations(found[0]), path)
    colors, depths = _pictures(path)
    times = [[(_time_ns(own), own) for own in side] for side in (colors, depths)]
    if all(stamp >= 0 for side in times for stamp, _ in side):
        return _by_time(
            *times, folder=folder, where=("in the colour pictures' names", "in depth's")
        )
    return _by_number(colors, depths)


def _on_disk(pairs: Pairs, path: Path) -> Pairs:
    """A list outlasts its pictures: people thin them out, and rename or move their folders."""
    if all(shot.color.is_file() and shot.depth.is_file() for shot in pairs.shots):
        return pairs
    try:
        colors, depths = ({own.name: own for own in side} for side in _pictures(path))
    except InputError:
        colors = depths = {}

    def found(listed: Path, by_name: dict[str, Path]) -> Path:
        return listed if listed.is_file() else by_name.get(listed.name, listed)

    shots = [
        replace(shot, color=found(shot.color, colors), depth=found(shot.depth, depths))
        for shot in pairs.shots
    ]
    absent = [own for shot in shots for own in (shot.color, shot.depth) if not own.is_file()]
    if not (kept := [shot for shot in shots if shot.color.is_file() and shot.depth.is_file()]):
        raise InputError(f"No pair that it lists is there: {absent[0]} is missing.")
    if absent:
        log.warning("%s is missing. In all, %d listed pictures are.", absent[0], len(absent))
    return pairs._replace(shots=kept, listed=pairs.listed - len(shots) + len(kept))


def _associations(path: Path) -> list[Path]:
    return sorted(
        own for own in path.glob("*") if re.fullmatch(r"assoc\w*\.(txt|csv)", own.name, re.I)
    )


def _depth_folders(path: Path) -> list[Path]:
    return sorted(
        o for o in path.glob("*") if "depth" in o.name.lower() and _files(o, DEPTH_SUFFIXES)
    )


def _files(path: Path, suffixes: Iterable[str]) -> list[Path]:
    return [own for own in path.glob("[!.]*") if own.suffix.lower() in suffixes]


def _side_by_side(path: Path) -> tuple[list[Path], list[Path]]:
    """Such as color_7.png and depth_7.png. Without a number, a photo is not taken for depth."""
    depths = [o for o in _files(path, DEPTH_SUFFIXES) if "depth" in o.stem.lower() and _numbers(o)]
    return list(set(_files(path, SUFFIXES)) - set(depths)), depths


def _pictures(path: Path) -> tuple[list[Path], list[Path]]:
    if not (depths := _depth_folders(path)):
        if all(found := _side_by_side(path)):
            return found
        raise InputError(
            "It has no depth: put 16-bit pictures in depth/. For colour alone, give a video, or "
            "the folder that holds the images."
        )
    colors = [o for o in path.glob("*") if COLOR_NAME.fullmatch(o.name) and _files(o, SUFFIXES)]
    if not (colors := colors or [path] * bool(_files(path, SUFFIXES))):
        raise InputError("It has no colour pictures: put them in rgb/ or color/.")
    for usual in ("align|regist", "^depths?$"):  # the others may be raw, or pictures of depth
        depths = [own for own in depths if re.search(usual, own.name, re.I)] or depths
    for found_folders in (colors, depths):
        if len(found_folders) > 1:
            names = " and ".join(sorted(f"{own.name}/" for own in found_folders))
            raise InputError(
                f"It has both {names}: move one away, or list the pairs in associations.txt, as "
                f"'{ASSOCIATIONS}'."
            )
    return _files(colors[0], SUFFIXES), _files(depths[0], DEPTH_SUFFIXES)


def _numbers(path: Path) -> tuple[str, ...]:
    return tuple(re.findall(r"\d+(?:\.\d+)?", path.stem, re.ASCII))


def _time_ns(path: Path) -> int:
    """-1 unless the name holds a time: seconds with a point, or a time since 1970 in any unit."""
    if len(numbers := _numbers(path)) != 1:
        return -1
    whole, point, _ = numbers[0].partition(".")
    if len(whole) in EPOCH_DIGITS and whole[0] == "1":
        return round(Decimal(numbers[0]).scaleb(19 - len(whole)))
    return round(Decimal(numbers[0]).scaleb(9)) if point and len(whole) < 10 else -1


def _by_number(colors: list[Path], depths: list[Path]) -> Pairs:
    color_of, depth_of = (
        {tuple(map(Decimal, _numbers(own))): own for own in sorted(side)}
        for side in (colors, depths)
    )
    keys = sorted(color_of.keys() & depth_of.keys())
    is_plain = len(color_of) == len(colors) and len(depth_of) == len(depths)
    if not is_plain or 2 * len(keys) <= min(len(colors), len(depths)):
        raise InputError(
            f"The names of its {len(colors)} colour and {len(depths)} depth pictures, such as "
            f"{min(colors).name} and {min(depths).name}, do not say which go together: give each "
            f"pair one number, or list them in associations.txt, as '{ASSOCIATIONS}'."
        )
    is_counted = all(len(key) == 1 and key[0] < 10**7 for key in keys)  # and not dated
    shots = [
        Shot(int(key[0]) if is_counted else index, color_of[key], depth_of[key], None)
        for index, key in enumerate(keys)
    ]
    return Pairs(shots, len(colors), has_times=False)


def _by_time(*sides: list[Stamped], folder: Folder, where: tuple[str, str]) -> Pairs:
    pairer = Pairer[Stamped](folder.camera.max_offset_s)
    streams = zip(sides, (pairer.add_color, pairer.add_depth), strict=True)
    events = sorted(((i, add) for items, add in streams for i in items), key=lambda e: e[0][0])
    if not (pairs := [pair for item, add in events if (pair := add(item[0], item))]):
        raise InputError(
            f"No stamp {where[0]} is within {folder.camera.max_offset_s} s of one {where[1]}. Both "
            "must be in seconds, on one clock."
        )
    return Pairs([Shot(*color, depth[1], None) for color, depth in pairs], len(sides[0]))


def _read_list(path: Path) -> list[Stamped]:
    rows = stamped_rows(path, "timestamp filename")
    return [(stamp, _named(path, name)) for _, stamp, (name,) in rows]


def _read_associations(path: Path) -> Pairs:
    """Either kind may come first, as the TUM benchmark's tool was run."""
    shots = {}
    for place, stamp_ns, (one, _, other) in stamped_rows(path, ASSOCIATIONS):
        counts = [name.lower().count("depth") for name in (one, other)]
        color, depth = (other, one) if counts[0] > counts[1] else (one, other)
        if color == depth:
            raise InputError(f"{place} names {color} as both colour and depth.")
        shots[stamp_ns] = Shot(stamp_ns, _named(path, color), _named(path, depth), None)
    # Whole numbers that count up are the frames' numbers, and not seconds.
    if all(stamp % 10**9 == 0 and stamp < 10**16 for stamp in shots):
        numbered = [Shot(n // 10**9, s.color, s.depth, None) for n, s in sorted(shots.items())]
        return Pairs(numbered, len(shots), has_times=False)
    return Pairs([shots[stamp] for stamp in sorted(shots)], len(shots))


def _named(listing: Path, name: str) -> Path:
    return listing.parent / name.replace("\\", "/")
