"""The compute that each `quality` uses. All use the same encoders, so their scenes are
compatible."""

from dataclasses import dataclass

from scene_llm_ros.settings import MapperSettings


@dataclass(frozen=True)
class PictureEffort:
    """For a picture that has no depth. The sizes are as in `Effort`."""

    detector_px: tuple[int, int]
    open_detector_px: tuple[int, int]
    open_boxes: int
    segmenter_px: int
    points: float
    """A factor on `point_prompts`."""


@dataclass(frozen=True)
class Effort:
    detector_px: tuple[int, int]
    """Width and height. With depth, DETR is for large things, which a small picture shows."""
    photo_detector_px: tuple[int, int]
    """For photos, in which DETR has to find small things too."""
    open_detector_px: tuple[int, int]
    open_boxes: int
    """The most open-vocabulary boxes that are segmented in a keyframe."""
    segmenter_px: int
    """A side of SAM's square. Its native 1024 costs five times as much as 512."""
    sure_score: float
    """A name that is this likely is not checked against more views."""
    tried_views: int
    """A name is not checked against more than this many views."""
    novelty: float
    """A factor on `keyframe_novelty`."""
    video: PictureEffort
    video_spacing: float
    """A factor on `video_keyframe_s`."""
    segmenter: str = ""
    """A larger model, which takes the place of the default one."""

    @property
    def photo(self) -> PictureEffort:
        """A photo is looked at once, so it gets twice the boxes of a keyframe with depth."""
        return PictureEffort(
            self.photo_detector_px, self.open_detector_px, 2 * self.open_boxes, self.segmenter_px, 1
        )

    def segmenter_for(self, settings: MapperSettings) -> str:
        is_default = settings.segmenter == MapperSettings().segmenter
        return self.segmenter if self.segmenter and is_default else settings.segmenter


_SMALL = PictureEffort((320, 240), (512, 384), 12, 384, 1 / 6)
_LARGE = PictureEffort((800, 600), (1024, 768), 32, 768, 1)
EFFORTS = {
    "fast": Effort((448, 336), (448, 336), (512, 384), 12, 384, 0.3, 1, 1.0, _SMALL, 3.0),
    "balanced": Effort((448, 336), (640, 480), (768, 576), 16, 512, 0.6, 2, 1.0, _SMALL, 2.0),
    "best": Effort(
        (800, 600), (800, 600), (1024, 768), 32, 768, 1.0, 16, 0.5, _LARGE, 1.0,
        "facebook/sam2.1-hiera-small",
    ),
}  # fmt: skip
