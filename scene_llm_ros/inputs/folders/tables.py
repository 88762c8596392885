"""Text files of numbers and names, however they were saved."""

import re
from collections.abc import Iterator
from decimal import Decimal
from pathlib import Path

import numpy as np

from scene_llm_ros.errors import InputError
from scene_llm_ros.files import read_text

RIGID = 0.02  # how far a rotation's columns may be from orthonormal
_SEPARATOR = re.compile(r"\s*[,;]\s*|\s+")


def rows_of(path: Path, most: int = 0) -> Iterator[tuple[str, list[str]]]:
    """Each data line's location, for error messages, and its fields.

    The last of `most` fields takes the rest of the line, since a file's name may have spaces.
    """
    for number, line in enumerate(read_text(path).splitlines(), 1):
        line = line.strip().rstrip(",;")
        if line.strip('"') and not line.lstrip('"').startswith("#"):
            fields = _SEPARATOR.split(line, max(most - 1, 0))
            yield f"{path}, line {number}", [field.strip('"') for field in fields]


def stamped_rows(path: Path, layout: str) -> Iterator[tuple[str, int, list[str]]]:
    """`layout` names the columns, of which the first is seconds. The file may name them too."""
    names, found = layout.split(), False
    for place, fields in rows_of(path, len(names) if names[-1] == "filename" else 0):
        if not found and _is_heading(fields, names):
            continue
        try:
            stamp_ns = round(Decimal(fields[0]) * 10**9)
        except (ArithmeticError, ValueError):
            stamp_ns = -1
        if len(fields) != len(names) or not 0 <= stamp_ns < 2**31 * 10**9:
            raise InputError(
                f"{place}: expected '{layout}', in seconds and with decimal points, but found "
                f"{' '.join(fields)[:80]!r}."
            )
        found = True
        yield place, stamp_ns, fields[1:]
    if not found:
        raise InputError(f"{path} lists nothing.")


def _is_heading(fields: list[str], names: list[str]) -> bool:
    """A header counts only with the columns in our order: a leading qw would be misread."""
    if len(fields) != len(names) or not re.match("t|stamp", fields[0], re.IGNORECASE):
        return False
    ends = zip(fields[1:], names[1:], strict=True)
    return names[1] == "filename" or all(own.lower()[-1:] == name[-1] for own, name in ends)


def numbers_in(path: Path) -> np.ndarray:
    numbers = []
    for place, fields in rows_of(path):
        try:
            numbers += [float(field) for field in fields]
        except ValueError as error:
            found = " ".join(fields)[:80]
            raise InputError(f"{place}: expected numbers, but found {found!r}.") from error
    return np.array(numbers)


def poses_in(path: Path) -> list[np.ndarray | None]:
    """4x4 matrices, row by row. One that is not finite, which means lost tracking, is None."""
    numbers = numbers_in(path)
    if not len(numbers) or len(numbers) % 16:
        raise InputError(f"{path} has {len(numbers)} numbers, and a pose is a matrix of 16.")
    poses = [pose if np.isfinite(pose).all() else None for pose in numbers.reshape(-1, 4, 4)]
    for number, pose in enumerate(poses, 1):
        if pose is not None and not _is_rigid(pose):
            raise InputError(
                f"{path}: matrix {number} is not a rotation and a shift, written row by row."
            )
    return poses


def _is_rigid(pose: np.ndarray) -> bool:
    turn = pose[:3, :3]
    square = np.abs(turn.T @ turn - np.eye(3)).max() < RIGID and np.linalg.det(turn) > 0
    return bool(square and np.abs(pose[3] - (0, 0, 0, 1)).max() < RIGID)
