"""The baseline for our odometry: Open3D's RGB-D odometry and pose graph.

Each fit starts from our feature matches, without which it fails on recordings at a few frames a
second. Loops are sought between every pair of keyframes.
"""

from collections.abc import Sequence
from contextlib import suppress
from itertools import combinations, pairwise

import numpy as np
import open3d
from open3d.core import Tensor

from scene_llm_ros.api import Frame
from scene_llm_ros.geometry.poses import inverse
from scene_llm_ros.odometry.locating import MANY_INLIERS
from scene_llm_ros.odometry.matching import INLIER_RAD, consensus, match
from scene_llm_ros.odometry.view import NEAREST_M, RANGE_M, View

KEYFRAME_STEP = 5  # as in Open3D's reconstruction system
ITERATIONS = (10, 5, 3)  # its defaults
DEPTH_DIFFERENCE_M = 0.07

odometry, registration = open3d.t.pipelines.odometry, open3d.pipelines.registration


def open3d_trajectory(frames: Sequence[Frame]) -> list[np.ndarray]:
    small = [frame.reduced(RANGE_M, NEAREST_M) for frame in frames]
    features = [View(frame).features for frame in frames]
    graph, pose, step = registration.PoseGraph(), np.eye(4), np.eye(4)
    graph.nodes.append(registration.PoseGraphNode(pose))
    keys = range(0, len(frames), KEYFRAME_STEP)
    for a, b in (*pairwise(range(len(frames))), *combinations(keys, 2)):
        matches = match(features[a].selected(features[a].depths_m > 0), features[b])
        guess, is_loop = consensus(matches), b > a + 1
        inliers = 0 if guess is None else (matches.errors_rad(guess) < INLIER_RAD).sum()
        if is_loop and inliers < MANY_INLIERS:
            continue
        step, information = _fitted(small[a], small[b], step if guess is None else guess)
        graph.edges.append(registration.PoseGraphEdge(a, b, step, information, uncertain=is_loop))
        if not is_loop:
            graph.nodes.append(registration.PoseGraphNode(pose := pose @ inverse(step)))
    registration.global_optimization(
        graph,
        registration.GlobalOptimizationLevenbergMarquardt(),
        registration.GlobalOptimizationConvergenceCriteria(),
        registration.GlobalOptimizationOption(DEPTH_DIFFERENCE_M, reference_node=0),
    )
    return [np.array(node.pose) for node in graph.nodes]


def _fitted(a: Frame, b: Frame, guess: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """`b_from_a` and its information. The guess stands if the fit fails."""
    image, lens = open3d.t.geometry.Image, Tensor(np.reshape(a.camera.matrix, (3, 3)))
    one, other = (
        open3d.t.geometry.RGBDImage(image(Tensor(f.rgb)), image(Tensor(f.depth_m))) for f in (a, b)
    )
    criteria = [odometry.OdometryConvergenceCriteria(count) for count in ITERATIONS]
    with suppress(RuntimeError):
        pose = odometry.rgbd_odometry_multi_scale(
            one, other, lens, Tensor(guess), 1.0, RANGE_M, criteria, odometry.Method.Hybrid
        ).transformation
        information = odometry.compute_odometry_information_matrix(
            one.depth, other.depth, lens, pose, DEPTH_DIFFERENCE_M, 1.0, RANGE_M
        )
        return pose.numpy(), information.numpy() + np.eye(6)
    return guess, np.eye(6)
