"""The published metrics, on boxes and texts. Shares run from 0 to 1."""

import shutil
from collections.abc import Sequence

import numpy as np
from pycocoevalcap.bleu.bleu import Bleu
from pycocoevalcap.cider.cider import Cider
from pycocoevalcap.meteor.meteor import Meteor
from pycocoevalcap.rouge.rouge import Rouge
from scipy.optimize import linear_sum_assignment
from scipy.stats import binomtest

from scene_llm_ros.api import InputError
from scene_llm_ros.geometry.boxes import Box
from training.benchmarks.wording import ptb_tokens

IOUS = (0.25, 0.5)


def box_accuracy(found: Sequence[Box], target: Box) -> dict[str, float]:
    """Only the first box counts."""
    iou = found[0].iou(target) if found else 0.0
    return {f"Acc@{least}": float(iou >= least) for least in IOUS}


def box_f1(found: Sequence[Box], targets: Sequence[Box]) -> dict[str, float]:
    """Boxes are paired for the greatest summed IoU before any threshold is applied."""
    if not found or not targets:
        return {f"F1@{least}": float(not found and not targets) for least in IOUS}
    ious = np.array([[box.iou(target) for target in targets] for box in found])
    paired = ious[linear_sum_assignment(ious, maximize=True)]
    return {f"F1@{least}": 2 * int((paired >= least).sum()) / sum(ious.shape) for least in IOUS}


def exact_match(answer: str, references: Sequence[str]) -> dict[str, float]:
    """EM-R accepts a substring either way, ignoring spaces, but not the empty one."""
    given, *accepted = ("".join(text.split()) for text in (answer, *references))
    near = any(given in text or text in given for text in accepted if given and text)
    return {"EM": float(bool(given) and answer in references), "EM-R": float(near)}


def text_scores(
    texts: Sequence[str], references: Sequence[Sequence[str]], meteor: bool = False
) -> dict[str, float]:
    """BLEU, ROUGE-L and CIDEr of a whole corpus. CIDEr runs from 0 to 10."""
    given = {index: [ptb_tokens(text)] for index, text in enumerate(texts)}
    truth = {index: list(map(ptb_tokens, group)) for index, group in enumerate(references)}
    if not any(map(any, truth.values())):
        raise InputError("No reference has a word in it.")
    bleu, _ = Bleu(4).compute_score(truth, given, verbose=0)
    scores = {f"BLEU-{order}": score for order, score in enumerate(bleu, 1)}
    scorers = {"ROUGE-L": Rouge, "CIDEr": Cider} | ({"METEOR": Meteor} if meteor else {})
    return scores | {
        name: float(scorer().compute_score(truth, given)[0]) for name, scorer in scorers.items()
    }


def has_java() -> bool:
    """METEOR needs it."""
    return shutil.which("java") is not None


def interval(marks: Sequence[float]) -> list[float]:
    """Wilson's 95% interval for the mean, in percent. It is wide for marks between 0 and 1."""
    bounds = binomtest(round(sum(marks)), len(marks)).proportion_ci(method="wilson")
    return [round(100 * bound, 1) for bound in bounds]
