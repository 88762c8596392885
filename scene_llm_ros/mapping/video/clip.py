"""The last few keyframes, which vote on each other's segments."""

from scene_llm_ros.mapping.video.consensus import Ballot, consensus
from scene_llm_ros.mapping.video.flow import Warp
from scene_llm_ros.mapping.video.keyframe import VideoKeyframe, carried_segments
from scene_llm_ros.perception.proposals import Proposal

Decided = tuple[VideoKeyframe, list[Proposal]]
"""A keyframe, and the segments that are agreed to be in it."""


class Clip:
    """Online, the previous keyframe votes. Semi-online, a keyframe also waits for the next one."""

    def __init__(self, semi_online: bool) -> None:
        self._semi_online = semi_online
        self._before: list[Proposal] = []
        self._waiting = False
        self.newest: VideoKeyframe | None = None
        self.has_decided = False

    def add(self, keyframe: VideoKeyframe) -> Decided | None:
        decided = self.flush(_ballot(keyframe.segments, keyframe.backward[0]))
        self._before = self.newest.segments if self.newest else []
        self.newest, self._waiting = keyframe, True
        return decided if self._semi_online else self.flush()

    def flush(self, *later: Ballot) -> Decided | None:
        """Decide the segments of the waiting keyframe, if there is one."""
        if (keyframe := self.newest) is None or not self._waiting:
            return None
        self._waiting, self.has_decided = False, True
        earlier = [_ballot(self._before, keyframe.forward)] if keyframe.forward else []
        return keyframe, consensus(keyframe.segments, [*earlier, *later])


def _ballot(segments: list[Proposal], warp: Warp) -> Ballot:
    return Ballot(carried_segments(segments, warp), warp.known)
