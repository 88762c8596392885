import numpy as np
import pytest

from scene_llm_ros.api import VideoFrame
from scene_llm_ros.geometry.images import mask_iou
from scene_llm_ros.mapping.video.keyframe_policy import MAX_CREDIT, VideoKeyframePolicy
from scene_llm_ros.mapping.video.propagation import FlowPropagator
from support import tote

RGB, BOOK = tote.data()["rgb"], tote.true_mask(tote.BOOK)
TOP = int(np.clip(np.nonzero(BOOK)[0].mean() - 120, 0, 240))
LEFT = int(np.clip(np.nonzero(BOOK)[1].mean() - 160, 100, 220))


def window(image, shift_px):
    return np.ascontiguousarray(image[TOP : TOP + 240, LEFT + shift_px : LEFT + shift_px + 320])


def carried(*pictures):
    propagator = FlowPropagator(VideoFrame(0, window(RGB, 0)))
    for rgb in pictures:
        propagator.follow(VideoFrame(0, rgb))
    return propagator.warp.carry(window(BOOK, 0))


@pytest.mark.parametrize("shifts_px", [range(2, 62, 2), [70], [-70], [30, 60, 30, 0]])
def test_a_mask_stays_on_its_thing_as_the_camera_pans(shifts_px):
    mask = carried(*(window(RGB, shift) for shift in shifts_px))
    assert mask_iou(mask, window(BOOK, shifts_px[-1])) > 0.9


def test_a_change_of_exposure_loses_nothing():
    assert mask_iou(carried((window(RGB, 4) * 0.7).astype(np.uint8)), window(BOOK, 4)) > 0.9


def test_a_mask_does_not_pass_to_what_takes_the_place_of_its_thing():
    covered = np.where(window(BOOK, 0)[..., None], np.uint8([40, 60, 200]), window(RGB, 0))
    assert not carried(covered).any()


@pytest.mark.parametrize("shape", [(240, 320, 3), (320, 240, 3)])
def test_nothing_is_carried_over_a_cut(shape):
    assert not carried(np.full(shape, 90, np.uint8)).any()


@pytest.mark.parametrize(("wild", "most"), [(True, 60 + MAX_CREDIT), (False, 12)])
def test_a_minute_has_a_bounded_number_of_keyframes(wild, most):
    features = VideoFrame(0, window(RGB, 0))
    propagator, policy, count = FlowPropagator(features), VideoKeyframePolicy(0.25, 1.0), 0
    propagator.follow(VideoFrame(0, 255 - features.rgb) if wild else features)
    for index in range(600):
        policy.note_frame(VideoFrame(index * 10**8, features.rgb))
        if policy.is_due(propagator.warp, in_doubt=False):
            policy.note_keyframe()
            count += 1
    assert most - 3 <= count <= most
