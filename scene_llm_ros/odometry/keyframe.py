"""A view that is kept, for later ones to be registered to."""

import numpy as np

from scene_llm_ros.geometry.poses import transformed
from scene_llm_ros.odometry.movers import STEP_M, is_seen_through
from scene_llm_ros.odometry.registration import meet
from scene_llm_ros.odometry.view import View


class Keyframe:
    def __init__(self, view: View, pose: np.ndarray, segment: int, drift_m: float) -> None:
        self.pose, self.segment = pose, segment
        """Keyframes of one segment are linked, and their poses are in one frame."""
        self.drift_m = drift_m
        """How far tracking may have drifted before it, were no loop closed."""
        self.samples, self.camera = view.samples(), view.camera
        self.free_m = view.free_m.astype(np.float16)
        self.felt_up, self.seen_up = view.up, np.zeros(3)
        """In the optical frame, by an IMU and by level surfaces. 0 if not known."""

    def drop_moved(self, view: View, view_from_key: np.ndarray) -> None:
        """Forgets what a later view sees through, or has seen moving."""
        moving_m = view.depth_m * view.moving

        def is_still(points: np.ndarray) -> np.ndarray:
            seen = transformed(view_from_key, points)
            mover_m = meet(seen, view.camera, moving_m)[2]
            is_on_mover = (mover_m > 0) & (np.abs(mover_m - seen[:, 2]) < STEP_M)
            return ~is_on_mover & ~is_seen_through(seen, view.camera, view.free_m)

        self.samples = self.samples.where(is_still)
