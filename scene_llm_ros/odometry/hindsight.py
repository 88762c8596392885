"""Poses for a whole recording, with every loop closed and every gap joined that can be."""

import logging
from collections import Counter
from collections.abc import Iterable

import numpy as np

from scene_llm_ros.odometry.gravity import find_level
from scene_llm_ros.odometry.tracker import Tracker
from scene_llm_ros.odometry.view import View

log = logging.getLogger(__name__)


def trajectory_of(views: Iterable[View]) -> list[np.ndarray | None]:
    """Each view's `map_from_camera`. None outside the largest part that hangs together."""
    tracker = Tracker()
    placements = [tracker.track(view) for view in views]
    atlas = tracker.atlas
    kept = {key.segment for key in atlas.keyframes}
    sizes = Counter(own.key.segment for own in placements if own and own.key.segment in kept)
    if not sizes:
        return [None] * len(placements)
    home = sizes.most_common(1)[0][0]
    for _ in range(2):  # levelling straightens the path, which moves the floor
        level = find_level(atlas.segment(home))
        atlas.settle(home, level.map_from_segment)
        atlas.relax(home)
    log.info("Heights are from %s", level.height_from)
    if not level.is_clear:
        log.warning(
            "The pictures leave doubt as to which way is up. If the map is on its side, say where "
            "up is in the first picture: up:=-y is its top, and up:=-z is towards the camera."
        )
    return [own.pose if own and own.key.segment == home else None for own in placements]
