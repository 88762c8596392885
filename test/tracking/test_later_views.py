"""An object keeps its newest usable view beside its best ones, and a file keeps both."""

from dataclasses import replace

import numpy as np

from scene_llm_ros.geometry.boxes import Box
from scene_llm_ros.memory.codec import decode_object, encode_object
from scene_llm_ros.memory.objects import SceneObject, View
from scene_llm_ros.tracking.fusion import pooled

MUG = SceneObject(1, "mug", Box((0, 0, 0), (1, 1, 1)), feature_2d=np.ones(2), feature_weight=1.0)


def seen(*sightings):
    """Each is a time in seconds and a quality."""
    views = (View(s * 10**9, quality, b"square", photo=b"at %d" % s) for s, quality in sightings)
    entry, *others = (replace(MUG, views=(view,)) for view in views)
    for other in others:
        entry = pooled(entry, other, 1)
    return entry


def photos(entry):
    return [[view.photo for view in own] for own in (entry.views, entry.later_views)]


def test_a_worse_but_newer_view_is_kept_apart_and_stored():
    entry = seen((1, 1.0), (20, 0.8), (40, 0.5), (42, 0.45), (60, 0.1))
    assert photos(entry) == photos(decode_object(encode_object(entry))) == [[b"at 1"], [b"at 40"]]


def test_none_is_kept_while_the_best_view_is_new():
    assert photos(seen((1, 1.0), (3, 0.8))) == [[b"at 1"], []]
    assert photos(seen((1, 1.0), (20, 0.8), (40, 2.0))) == [[b"at 40"], []]
