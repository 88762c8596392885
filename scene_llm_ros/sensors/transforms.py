"""Poses over time: one trajectory, and the tree of them that TF publishes."""

import logging
from bisect import bisect_left, bisect_right
from dataclasses import dataclass
from typing import Any

import numpy as np

from scene_llm_ros.errors import InputError
from scene_llm_ros.geometry.poses import interpolated, inverse, pose_of
from scene_llm_ros.sensors.images import stamp_ns

JUMP_NS = 1_000_000_000  # a transform this much older than the last means that the clock was reset
HISTORY_NS = 10_000_000_000  # as long as tf2 keeps transforms

log = logging.getLogger(__name__)


class TransformError(InputError):
    """Two frames are not connected, or not at the time asked for."""


class TooEarlyError(TransformError):
    """The time asked for is before all that is known of a link, so waiting will not help."""


class Trajectory:
    def __init__(self) -> None:
        self.stamps_ns: list[int] = []
        self.poses: list[np.ndarray] = []

    def add(self, stamp_ns: int, pose: np.ndarray) -> None:
        index = bisect_left(self.stamps_ns, stamp_ns)
        end = index + (self.stamps_ns[index : index + 1] == [stamp_ns])
        self.stamps_ns[index:end], self.poses[index:end] = [stamp_ns], [pose]

    def forget_before(self, stamp_ns: int) -> None:
        count = max(bisect_left(self.stamps_ns, stamp_ns) - 1, 0)
        del self.stamps_ns[:count], self.poses[:count]

    def held(self, stamp_ns: int) -> np.ndarray | None:
        """The last pose up to that time, or the first pose if all are later. None if there are
        none."""
        index = max(bisect_right(self.stamps_ns, stamp_ns) - 1, 0)
        return self.poses[index] if self.poses else None

    def at(self, stamp_ns: int, max_gap_ns: float = np.inf) -> np.ndarray | None:
        """The interpolated pose; None outside the trajectory, or in a gap over `max_gap_ns`."""
        index = bisect_left(self.stamps_ns, stamp_ns)
        if self.stamps_ns[index : index + 1] == [stamp_ns]:
            return self.poses[index]
        if not 0 < index < len(self.poses):
            return None
        before, after = self.stamps_ns[index - 1 : index + 1]
        if after - before > max_gap_ns:
            return None
        share = (stamp_ns - before) / (after - before)
        return interpolated(self.poses[index - 1], self.poses[index], share)


@dataclass
class _Link:
    parent: str
    static: bool
    parent_from_child: Trajectory


class TransformBuffer:
    """Looks poses up as tf2 does: it interpolates, and never extrapolates or waits."""

    def __init__(self) -> None:
        self._links: dict[str, _Link] = {}
        self._reported: set[str] = set()

    def add(self, parent: str, child: str, stamp_ns: int, pose: np.ndarray, static: bool) -> None:
        parent, child = parent.lstrip("/"), child.lstrip("/")
        link = self._links.get(child)
        if (
            link is None
            or static
            or (link.parent, link.static) != (parent, static)
            or stamp_ns < link.parent_from_child.stamps_ns[-1] - JUMP_NS
        ):
            link = self._links[child] = _Link(parent, static, Trajectory())
        link.parent_from_child.add(stamp_ns, pose)
        link.parent_from_child.forget_before(stamp_ns - HISTORY_NS)

    def add_message(self, message: Any, static: bool) -> None:
        """A `TFMessage`. A link that is not a pose is left out, with one warning."""
        for link in message.transforms:
            parent, child = link.header.frame_id, link.child_frame_id
            try:
                pose = pose_of(link.transform.translation, link.transform.rotation)
            except ValueError as error:
                if child not in self._reported:
                    log.warning("Ignoring TF from %r to %r: %s", parent, child, error)
                self._reported.add(child)
            else:
                self.add(parent, child, stamp_ns(link), pose, static)

    def lookup(self, target: str, source: str, stamp_ns: int | None = None) -> np.ndarray:
        """`target_from_source` at a time or, with none, from each link's latest pose."""
        above_target, above_source = self.ancestry(target), self.ancestry(source)
        common = next((frame for frame in above_source if frame in above_target), None)
        if common is None:
            raise TransformError(self.gap(target, source))
        common_from_target, common_from_source = (
            self._compose(path[: path.index(common)], stamp_ns)
            for path in (above_target, above_source)
        )
        return inverse(common_from_target) @ common_from_source

    @property
    def frames(self) -> set[str]:
        """Safe to read from another thread."""
        return {name for child, link in self._links.copy().items() for name in (child, link.parent)}

    @property
    def moving(self) -> list[str]:
        """The frames whose link to their parent is not static."""
        return [child for child, link in self._links.items() if not link.static]

    def connects(self, one: str, other: str) -> bool:
        return not set(self.ancestry(one)).isdisjoint(self.ancestry(other))

    def gap(self, target: str, source: str) -> str:
        """Describes the missing link between two frames that are not connected."""
        *below, root = self.ancestry(source)
        known = self.frames
        absent = [repr(name) for name in (target, source) if name.lstrip("/") not in known]
        details = [f"the tree of {source!r} ends at {root!r}"] * bool(below)
        details += [f"it has no {' or '.join(absent)}"] * bool(absent)
        detail = " and ".join(details) if known else "it has no transforms at all"
        detail = detail or f"nothing is above {source!r}"
        return f"TF does not connect the frames {target!r} and {source!r}: {detail}."

    def ancestry(self, frame: str) -> list[str]:
        """The frame, its parent, and so on."""
        path = [frame.lstrip("/")]
        while (link := self._links.get(path[-1])) and link.parent not in path:
            path.append(link.parent)
        return path

    def _compose(self, children: list[str], stamp_ns: int | None) -> np.ndarray:
        result = np.eye(4)
        for child in children:
            link = self._links[child]
            history = link.parent_from_child
            pose = history.poses[-1] if link.static or stamp_ns is None else history.at(stamp_ns)
            if pose is None:
                early = (stamp_ns or 0) < history.stamps_ns[0]
                raise (TooEarlyError if early else TransformError)(
                    f"TF from {link.parent!r} to {child!r} spans {history.stamps_ns[0] / 1e9:.3f} "
                    f"to {history.stamps_ns[-1] / 1e9:.3f} s, but is needed at "
                    f"{(stamp_ns or 0) / 1e9:.3f} s. Keep it published, stamped from the camera's "
                    "clock: with simulated time, every node needs use_sim_time."
                )
            result = pose @ result
        return result
