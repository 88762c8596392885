"""How well 3D features pick out the right label and the right picture, in percent."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from scene_llm_ros.encoders.image_text import TextEncoder
from scene_llm_ros.encoders.points import PointEncoder
from scene_llm_ros.memory.snapshot import Snapshot
from scene_llm_ros.sim.catalogue import Piece
from training.data.bank.captures import VIEWS, Capture

TOPS = (1, 5)

Scores = dict[str, float]


def ranking_scores(similarities: np.ndarray, right: Sequence[int]) -> Scores:
    """Of (queries, choices). A tie counts against the right choice."""
    queries, choices = similarities.shape
    ranks = (similarities >= similarities[np.arange(queries), right, None]).sum(axis=1)
    scores: Scores = {"queries": queries, "choices": choices}
    for top in TOPS:
        scores[f"top{top}"] = round(100 * float(np.mean(ranks <= top)), 1)
        scores[f"top{top}_chance"] = round(100 * min(top / choices, 1), 1)
    return scores


class Scorer:
    """A label is chosen from all that training saw, and any others that are asked for."""

    def __init__(self, encoder: PointEncoder, text: TextEncoder, trained: list[str]) -> None:
        self._encoder, self._text, self._trained = encoder, text, Counter(trained)

    def on_models(self, pieces: list[Piece], captures: list[Capture]) -> dict[str, Scores]:
        """Each view's points are one query. A picture is sought among these models only."""
        features = np.stack(
            [self._encoder.encode(each.voxels(view)) for each in captures for view in range(VIEWS)]
        )
        owners = np.repeat(np.arange(len(pieces)), VIEWS).tolist()
        pictures = np.stack([capture.embedding.mean(axis=0) for capture in captures])
        pictures /= np.linalg.norm(pictures, axis=1, keepdims=True)
        scores = self._labels(features, [pieces[owner].label for owner in owners])
        return scores | {"picture": ranking_scores(features @ pictures.T, owners)}

    def on_scene(self, scene: Snapshot) -> dict[str, Scores]:
        """Against the scene's own labels, which may themselves be wrong."""
        objects = [(item.voxels, item.label) for item in scene.present if item.voxels]
        if not objects:
            return {}
        features = np.stack([self._encoder.encode(voxels) for voxels, _ in objects])
        return self._labels(features, [label for _, label in objects])

    def _labels(self, features: np.ndarray, labels: list[str]) -> dict[str, Scores]:
        choices = sorted({*self._trained, *labels})
        similarities = features @ self._text.encode_labels(choices).T
        right = np.array([choices.index(label) for label in labels])
        # Labels are far from equally common, so guessing the commonest beats chance.
        counts = np.tile([self._trained[label] for label in choices], (len(labels), 1))
        scores = {
            "label": ranking_scores(similarities, right.tolist()),
            "label_by_commonness": ranking_scores(counts, right.tolist()),
        }
        if seen := [row for row, label in enumerate(labels) if label in self._trained]:
            scores["label_seen_in_training"] = ranking_scores(
                similarities[seen], right[seen].tolist()
            )
        return scores
