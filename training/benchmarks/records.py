"""JSON, JSON lines and CSV, plain or gzipped, as records whose fields are checked when read."""

from __future__ import annotations

import csv
import gzip
import io
import json
import zlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from scene_llm_ros.errors import InputError, one_line
from scene_llm_ros.memory.object_list import GZIP_MAGIC, is_number

Paths = Iterable[str | Path]


@dataclass(frozen=True)
class Record:
    fields: dict[str, Any]
    place: str
    """Its file and row, for messages."""
    kind: str
    """What the file was given as, for messages."""

    def __contains__(self, key: str) -> bool:
        return self.fields.get(key) is not None

    def text(self, key: str) -> str:
        value = self._get(key)
        if not isinstance(value, str) or not value.strip():
            raise self.wrong(key, "text")
        return value.strip()

    def texts(self, key: str) -> tuple[str, ...]:
        values = self._list(key)
        if not values or not all(isinstance(value, str) for value in values):
            raise self.wrong(key, "a list of texts")
        return tuple(values)

    def id(self, key: str) -> int:
        if not (digits := str(self._get(key)).strip().removesuffix(".0")).isdecimal():
            raise self.wrong(key, "a whole number")
        return int(digits)

    def ids(self, key: str) -> tuple[int, ...]:
        return tuple(self._within({key: value}).id(key) for value in self._list(key))

    def numbers(self, key: str, *names: str) -> list[float]:
        """The named members of a field, or with no names its items."""
        value = self._get(key)
        if names:
            value = [value.get(name) for name in names] if isinstance(value, dict) else None
        if not isinstance(value, list) or not all(map(is_number, value)):
            raise self.wrong(key, f"the numbers {', '.join(names)}" if names else "numbers")
        return value

    def records(self, key: str) -> list[Record]:
        values = self._list(key)
        if not values or not all(isinstance(value, dict) for value in values):
            raise self.wrong(key, "a list of JSON objects")
        return [self._within(value) for value in values]

    def wrong(self, key: str, wanted: str) -> InputError:
        return InputError(f"{self.place}: {key} must be {wanted}, not {self.fields[key]!r:.60}.")

    def _get(self, key: str) -> Any:
        if key not in self:
            raise InputError(f"{self.place} has no {key}, which {self.kind} needs.")
        return self.fields[key]

    def _list(self, key: str) -> list[Any]:
        if not isinstance(values := self._get(key), list):
            raise self.wrong(key, "a list")
        return values

    def _within(self, fields: dict[str, Any]) -> Record:
        return Record(fields, self.place, self.kind)


def read_records(paths: Paths, kind: str, delimiter: str = ",") -> Iterator[Record]:
    for path in paths:
        rows = read_document(path, delimiter)
        if isinstance(rows, dict):  # SQA3D wraps its rows; otherwise this is one JSON line
            rows = rows.get("questions", rows.get("annotations", [rows]))
        if not isinstance(rows, list) or not rows:
            raise InputError(f"{path} holds no rows.")
        for number, row in enumerate(rows, 1):
            if not isinstance(row, dict):
                raise InputError(f"{path}, row {number} is not a JSON object.")
            if None in row:  # where DictReader puts the cells that have no heading
                raise InputError(
                    f"{path} is not JSON, and as a table split at {delimiter!r} its row {number} "
                    "has more cells than the first line."
                )
            yield Record(row, f"{path}, row {number}", kind)


def read_document(path: str | Path, delimiter: str = ",") -> Any:
    """A JSON document as it is; JSON lines and CSV as a list of rows."""
    try:
        data = Path(path).expanduser().read_bytes()
        data = gzip.decompress(data) if data.startswith(GZIP_MAGIC) else data
        text = data.decode("utf-8-sig").strip()
        if not text.startswith(("[", "{")):
            lines = io.StringIO(text, newline="")
            table = csv.DictReader(lines, delimiter=delimiter, strict=True)
            return [row for row in table if any(row.values())]
        return _json_values(text)
    except UnicodeDecodeError as error:
        raise InputError(f"{path} is not UTF-8 text. Save it as UTF-8.") from error
    except (OSError, EOFError, ValueError, RecursionError, csv.Error, zlib.error) as error:
        cause = getattr(error, "strerror", None) or one_line(error)
        raise InputError(f"Cannot read {path}: {cause}.") from error


def _json_values(text: str) -> Any:
    decoder, values, end = json.JSONDecoder(), [], 0
    while end < len(text):
        while text[end].isspace():
            end += 1
        value, end = decoder.raw_decode(text, end)
        values.append(value)
    return values[0] if len(values) == 1 else values
