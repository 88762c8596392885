"""Scoring one map. Each metric is a list of outcomes, so that recordings can be pooled."""

from collections import defaultdict
from typing import Literal

import numpy as np
from scipy.optimize import linear_sum_assignment

from scene_llm_ros.api import Reasoner, Request, SceneObject, Snapshot
from scene_llm_ros.memory.objects import UNNAMED
from scene_llm_ros.vocabulary.things import load_vocabulary
from scene_llm_ros.vocabulary.words import singular_phrase
from training.scoring.scenes import Objects, is_named_as, is_right, map_scores, match_ious
from training.scoring.truth import BUILDING, Truth

OWNED_SHARE = 0.5  # a map object is a piece of an item if this share of its voxels lie on it

Metrics = defaultdict[str, list[float]]
Verdict = Literal["right", "general", "wrong", "false", "piece", "unlisted"]


def mark_map(marks: Metrics, scene: Snapshot, truth: Truth) -> None:
    found, listed = scene.present, truth.objects
    shared = map_scores(found, listed, truth.match)
    marks["recall"] += [shared["recall"]] * len(listed)
    marks["named"] += [shared["named_recall"]] * len(listed)
    marks["objects"].append(len(found))
    pairs, judged = paired(found, truth), verdicts(found, truth)
    marks["strictly named"] += [judged.count("right") / len(listed)] * len(listed)
    marks["pieces"] += [judged.count("piece") / len(listed)] * len(listed)
    for row, (entry, verdict) in enumerate(zip(found, judged, strict=True)):
        if entry.label != UNNAMED and verdict != "unlisted":
            marks["false or misnamed"].append(verdict not in ("right", "general"))
            marks["_scores"].append(entry.score)
        if row in pairs and (colors := truth.colors_of(pairs[row])):
            marks["colours"].append(entry.color in colors)


def mark_answers(marks: Metrics, scene: Snapshot, truth: Truth, reasoner: Reasoner) -> list[str]:
    """Returns the wrong ones."""
    listed, wrong = {entry.id: entry for entry in truth.objects}, []
    for row in truth.questions:
        answer = reasoner.answer(scene, Request(row["question"]))
        found = [scene.entries[entry.id] for entry in answer.objects]
        targets = [listed[key] for key in row.get("targets", ())]
        marks["questions"].append(is_right(row, answer.short_answer, found, targets, truth.match))
        wrong += [f"{row['question']} | {answer.answer}"] * (not marks["questions"][-1])
    return wrong


def mark_repeat(marks: Metrics, scene: Snapshot, again: Snapshot) -> None:
    """Whether each object of either map is in the other."""
    ious = match_ious(scene.present, again.present)
    both = np.count_nonzero(ious[linear_sum_assignment(ious, maximize=True)])
    marks["same under noise"] += [True] * (2 * both) + [False] * (sum(ious.shape) - 2 * both)


def paired(found: Objects, truth: Truth) -> dict[int, SceneObject]:
    """One to one, by row of `found`. Where two would do, the one with the name is taken."""
    fits = truth.match(found, truth.objects)
    named = np.reshape([is_named_as(a, b) for a in found for b in truth.objects], fits.shape)
    pairs = zip(*linear_sum_assignment((fits > 0) * (2 + fits + named), maximize=True), strict=True)
    return {int(row): truth.objects[column] for row, column in pairs if fits[row, column]}


def verdicts(found: Objects, truth: Truth) -> list[Verdict]:
    pairs = paired(found, truth)
    return [
        naming(entry.label, pairs[row]) if row in pairs else _unpaired(entry, truth, pairs)
        for row, entry in enumerate(found)
    ]


def naming(label: str, listed: SceneObject) -> Verdict:
    """Compares labels strictly: a foosball table is no table, and "container" is only general for a
    mug."""
    words, noun = load_vocabulary(), singular_phrase(label)
    names = {singular_phrase(name) for name in (listed.label, *listed.aliases)}
    own = {noun}.union(*(thing.synonyms for thing in words.things_called(noun)))
    if own & names:
        return "right"
    return "general" if noun == UNNAMED or noun in words.nouns_for(listed.label) else "wrong"


def _unpaired(entry: SceneObject, truth: Truth, pairs: dict[int, SceneObject]) -> Verdict:
    if truth.surface:
        shares = truth.shares_of(entry)
        if shares.argmax() == BUILDING or shares.max() < OWNED_SHARE:
            return "false"
        owner = truth.objects[shares.argmax() - 1]
        if owner in pairs.values():
            return "piece"
        # But its box is wrong.
        return "wrong" if naming(entry.label, owner) == "wrong" else "general"
    if truth.match([entry], truth.objects).any():
        return "piece"
    kinds = {entry.label, entry.label.split()[-1]}
    return "false" if kinds & set(truth.complete) else "unlisted"


def by_item(scene: Snapshot, truth: Truth) -> dict[int, SceneObject]:
    return {item.id: scene.present[row] for row, item in paired(scene.present, truth).items()}
