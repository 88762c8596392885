"""One remembered object, and one sighting of it."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from scene_llm_ros.geometry.boxes import Box, OrientedBox, Vector
from scene_llm_ros.geometry.voxels import Voxels
from scene_llm_ros.memory.video_masks import Span, VideoMask
from scene_llm_ros.vocabulary.colors import color_shares, similar_colors

MAX_ID = 2**32 - 1
COLOR_SAMPLES = 200
SECOND_COLOR = 0.25  # of an object, for a person to mention that colour too
PRESENT, MISSING = "present", "missing"
PERSON = "person"
UNNAMED = "object"  # the label of a thing that no name fits well enough


def id_token(object_id: int) -> str:
    return f"<OBJ{object_id:03d}>"


@dataclass(frozen=True, eq=False)
class View:
    """A small picture of an object."""

    stamp_ns: int
    quality: float
    """Higher for a view that is large, sharp, whole and unoccluded."""
    jpeg: bytes
    """What it is named from: square, with the light undone and its neighbours faded."""
    embedding: np.ndarray | None = None
    """None until the picture has been encoded."""
    photo: bytes = b""
    """The same crop as the camera saw it, as a JPEG. A scene of format 1 has none."""

    @property
    def picture(self) -> bytes:
        """To be looked at, by a person or by the vision-language model."""
        return self.photo or self.jpeg


@dataclass(frozen=True, eq=False)
class Observation:
    """One mask in one keyframe."""

    mask: np.ndarray
    """Boolean, the size of the reduced frame."""
    voxels: Voxels
    feature_2d: np.ndarray
    view: View
    confidence: float
    detector_label: str | None
    """None unless DETR boxed it."""
    open_votes: dict[str, float] = field(default_factory=dict)
    is_guessed: bool = False
    """Most of it returned no depth."""
    box: np.ndarray | None = None
    """A detector's, in shares of the image. It may hold more of the thing than the mask does."""


@dataclass(frozen=True, eq=False)
class SceneObject:
    """Immutable, so snapshots share it. One from an object list has no voxels and no features."""

    id: int
    label: str
    box: Box
    score: float = 1.0
    """How sure the label is."""
    label_scores: dict[str, float] = field(default_factory=dict)
    """What the networks make of it."""
    taught: bool = False
    """Its label is a user's, and overrules those."""
    aliases: tuple[str, ...] = ()
    color_word: str = ""
    color_odds: dict[str, float] = field(default_factory=dict)
    """How well each basic colour suits its pictures."""
    rgb: tuple[int, ...] | None = None
    name: str = ""
    room: str = ""
    given_room: str = ""
    """What a user called the room that it was in."""
    storey: int = 0
    """1 is the lowest, and 0 is not known."""
    state: str = PRESENT
    missing_since_ns: int = 0
    """When its place was first seen to be empty. Its box and voxels are where it was last seen."""
    moved_from: Vector | None = None
    """Its centre before it was last moved."""
    moved_ns: int = 0
    """When it was first seen in its new place."""
    is_new: bool = False
    """Its place was seen empty before it was first seen."""
    is_transient: bool = False
    """It is a person: known while in view, and left out of every file."""
    landmark: bool = False
    """It can be asked for, but is not listed or counted as an object: a wall, a floor or a part."""
    part_of: int | None = None
    """The ID of the object that it is built into."""
    revision: int = 0
    first_seen_ns: int = 0
    last_seen_ns: int = 0
    map_from_odom: np.ndarray | None = None
    """As it stood when the object was last seen."""
    voxels: Voxels | None = None
    point_indices: np.ndarray | None = None
    """Which of a scan's own points it is, as uint32 in rising order. None unless from a scan."""
    guessed_from: Vector | None = None
    """Where the camera was, if most of its depth is a guess along that camera's rays."""
    is_rendered: bool = False
    """It has been seen only in views rendered from a scan."""
    views: tuple[View, ...] = ()
    """Best first."""
    later_views: tuple[View, ...] = ()
    """At most one: the newest usable view, if it is newer than the best."""
    embedding: np.ndarray | None = None
    """The unit vision-language embedding of its views."""
    label_similarity: float = 0.0
    """The best cosine of `embedding` with any listed label: the mark for an unlisted word."""
    feature_2d: np.ndarray | None = None
    """Patch features, averaged over keyframes with `feature_weight` mask pixels in all."""
    feature_weight: float = 0.0
    sightings: int = 0
    misses: int = 0
    """Keyframes that showed its surface well, and had no mask for it."""
    detector_votes: dict[str, float] = field(default_factory=dict)
    open_votes: dict[str, float] = field(default_factory=dict)
    """The open detector's chances for its likeliest labels, summed over `open_sightings`."""
    open_sightings: int = 0
    """Those that it judged: none in a video, or in a scene of format 1."""
    has_geometry: bool = True
    """One from a video has none. Its box is zero, and it has the three fields below instead."""
    video_masks: tuple[VideoMask, ...] = ()
    """In order of time."""
    spans: tuple[Span, ...] = ()
    pixels: np.ndarray | None = None
    """A sample of its colours, (N, 3) uint8."""

    @property
    def guesses(self) -> dict[str, float]:
        """The labels that it may have. There are none if its label was given."""
        return {} if self.taught else self.label_scores

    @property
    def guess(self) -> str:
        """The networks' likeliest label, however unsure, and whatever was taught."""
        return max(self.label_scores, key=self.label_scores.__getitem__, default=self.label)

    def video_mask_at(self, stamp_ns: int) -> VideoMask | None:
        return next((g for g in reversed(self.video_masks) if g.stamp_ns == stamp_ns), None)

    @cached_property
    def segmented(self) -> dict[int, VideoMask]:
        """By stamp, the masks that do not rest on flow alone."""
        return {
            video_mask.stamp_ns: video_mask
            for video_mask in self.video_masks
            if video_mask.segmented
        }

    def is_seen_with(self, other: SceneObject) -> bool:
        return not self.segmented.keys().isdisjoint(other.segmented)

    def video_masks_with(self, other: SceneObject) -> list[tuple[VideoMask, VideoMask]]:
        """Its own and the other's, for each keyframe that has both."""
        return [(g, other.segmented[s]) for s, g in self.segmented.items() if s in other.segmented]

    @property
    def best_video_mask(self) -> VideoMask:
        """That of its best view, or else its largest."""
        largest = max(self.segmented.values(), key=lambda video_mask: video_mask.area)
        return self.segmented.get(self.views[0].stamp_ns, largest)

    @property
    def colors(self) -> np.ndarray | None:
        """Those that were measured, (N, 3) uint8."""
        return self.pixels if self.voxels is None else self.voxels.colors

    @cached_property
    def oriented_box(self) -> OrientedBox:
        if self.voxels is None:
            return OrientedBox(self.box.center, self.box.size, 0.0)
        return OrientedBox.around(self.voxels.points, self.box, self.voxels.size_m)

    @cached_property
    def color_shares(self) -> dict[str, float]:
        """Basic colour names with their shares, largest first; empty if no colour was measured."""
        if (colors := self.colors) is not None:
            return color_shares(colors[:: -(-len(colors) // COLOR_SAMPLES)], self.color_odds)
        return {} if self.rgb is None else color_shares(np.array([self.rgb], np.uint8))

    @property
    def color(self) -> str:
        return self.color_word or next(iter(self.color_shares), "")

    @property
    def main_colors(self) -> tuple[str, ...]:
        """`color`, and a second that is plainly another, if it has one."""
        if self.color_word or not self.color:
            return (self.color,) * bool(self.color)
        first, shares = self.color, self.color_shares
        others = (c for c in shares if c != first and c not in similar_colors(first))
        return (first, *(color for color in others if shares[color] >= SECOND_COLOR))[:2]
