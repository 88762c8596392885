"""Re-encoding a scene for other encoders, from the pictures that its objects keep."""

import logging
from dataclasses import replace
from typing import Any

import numpy as np

from scene_llm_ros.mapping.naming import with_embeddings
from scene_llm_ros.mapping.networks import Networks
from scene_llm_ros.mapping.worker import Worker
from scene_llm_ros.memory.examples import Example
from scene_llm_ros.memory.objects import SceneObject
from scene_llm_ros.memory.snapshot import Snapshot
from scene_llm_ros.perception.views import picture_of
from scene_llm_ros.runtime.hub import same_weights

MIDDLE = np.s_[4:-4, 5:-5]  # the patches of a view that show the object, without the margin

log = logging.getLogger(__name__)


def reencoded(scene: Snapshot, networks: Networks, worker: Worker) -> Snapshot:
    """IDs, labels and names stay. An example whose object is gone keeps its position, but loses its
    embedding."""
    stale = {k for k, own in scene.encoders.items() if not same_weights(own, networks.encoders[k])}
    if not stale:
        return replace(scene, encoders=networks.encoders)
    log.info("Encoding the scene again for %s", " and ".join(networks.encoders[k] for k in stale))
    entries = worker.run(lambda: {k: _object(e, stale, networks) for k, e in scene.entries.items()})
    scene = replace(scene, entries=entries, encoders=networks.encoders)

    def example(old: Example) -> Example:
        entry = scene.get(old.id)
        looks: dict[str, Any] = {name: np.zeros(0, np.float32) for name in stale}
        return (entry and Example.of(entry, old.label)) or replace(old, **looks)

    return replace(
        scene,
        lessons=tuple(map(example, scene.lessons)),
        forgotten=tuple(map(example, scene.forgotten)),
    )


def _object(entry: SceneObject, stale: set[str], networks: Networks) -> SceneObject:
    if "embedding" in stale and entry.embedding is not None:
        known = [view for view in entry.views if view.embedding is not None] or [*entry.views[:1]]
        entry = networks.namer.with_look(with_embeddings(entry, networks.encode(known)))
    if "feature_2d" in stale and entry.views:
        patches = networks.perceiver.patch_encoder.encode(picture_of(entry.views[0]))
        entry = replace(entry, feature_2d=patches[MIDDLE].mean(axis=(0, 1)))
    return entry
