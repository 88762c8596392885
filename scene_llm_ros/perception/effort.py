"""The compute that each `quality` uses. All use the same encoders, so their scenes are
compatible."""

from dataclasses import dataclass

from scene_llm_ros.settings import MapperSettings


@dataclass(frozen=True)
class Effort:
    detector_px: tuple[int, int]
    """Width and height. With depth, DETR is for large things, which a small picture shows."""
    video_detector_px: tuple[int, int]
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
    segmenter: str = ""
    """A larger model, which takes the place of the default one."""

    def segmenter_for(self, settings: MapperSettings) -> str:
        is_default = settings.segmenter == MapperSettings().segmenter
        return self.segmenter if self.segmenter and is_default else settings.segmenter


EFFORTS = {
    "fast": Effort((448, 336), (448, 336), (512, 384), 12, 384, 0.3, 1, 1.0),
    "balanced": Effort((448, 336), (640, 480), (768, 576), 16, 512, 0.6, 2, 1.0),
    "best": Effort(
        (800, 600), (800, 600), (1024, 768), 32, 768, 1.0, 16, 0.5, "facebook/sam2.1-hiera-small"
    ),
}
