"""Our metrics against the figures that Chat-Scene's scorer and pycocoevalcap gave."""

import re
from collections import Counter

import numpy as np
import pytest

from scene_llm_ros.memory.scenes import Scenes
from training.benchmarks.derived import absent_pairs, with_uniqueness
from training.benchmarks.metrics import box_accuracy, box_f1, exact_match, has_java, text_scores
from training.benchmarks.readers import read_scanrefer, read_sqa3d
from training.benchmarks.records import read_document
from training.benchmarks.scannet import ScanNet
from training.benchmarks.wording import normal_answer, ptb_tokens

NAMES = {"EM1": "EM", "EM1_refined": "EM-R", "ROUGE_L": "ROUGE-L"} | {
    f"Bleu_{order}": f"BLEU-{order}" for order in range(1, 5)
}
with_and_without_meteor = pytest.mark.parametrize(
    "meteor",
    [False, pytest.param(True, marks=pytest.mark.skipif(not has_java(), reason="no java"))],
)


@pytest.fixture(scope="module")
def check(data_dir):
    return lambda name: read_document(data_dir / f"metric-checks/{name}.json.gz")


@pytest.fixture(scope="module")
def scannet(data_dir):
    return ScanNet(data_dir / "language/objects/gt.json.gz")


@pytest.fixture(scope="module")
def boxes_in(data_dir):
    proposals = Scenes(data_dir / "language/objects/mask3d.json.gz")

    def boxes(scene, text):
        entries = (proposals.get(scene).get(int(key)) for key in re.findall(r"<OBJ(\d+)>", text))
        return [entry.box for entry in entries if entry]

    return boxes


@pytest.fixture(scope="module")
def scanrefer(data_dir):
    return read_scanrefer([data_dir / "language/scanrefer/val_by_object.json.gz"])


def means(marks):
    return {name: np.mean([mark[name] for mark in marks]) for name in marks[0]}


def published(document, meteor=True):
    scores = {}
    for key, score in document["scores"].items():
        name = key.split("] ")[-1].replace("@0.50", "@0.5")
        if meteor or name != "METEOR":
            scores[NAMES.get(name, name)] = score
    return pytest.approx(scores, abs=1e-12)


def test_scanrefer_accuracy(check, scannet, boxes_in):
    document = check("scanrefer_acc_official_scorer")
    marks = [
        box_accuracy(
            # That scorer takes a reply with no ID for proposal 0. Our command marks it wrong.
            boxes_in(row["scene_id"], row["pred"] + "<OBJ000>"),
            scannet.target(row["scene_id"], row["gt_id"]).box,
        )
        for row in document["preds"]
    ]
    assert means(marks) == published(document)


def test_multi3drefer_f1(check, scannet, boxes_in):
    document = check("multi3drefer_f1_official_scorer")
    groups = {}
    for row in document["preds"]:
        targets = [scannet.target(row["scene_id"], key).box for key in row["ref_captions"]]
        marks = box_f1(boxes_in(row["scene_id"], row["pred"]), targets)
        for group in ("all", row["type_info"]):
            groups.setdefault(group, []).append(marks)
    assert published(document) == {
        f"{group} {name}": score
        for group, marks in groups.items()
        for name, score in means(marks).items()
    }


@with_and_without_meteor
def test_scanqa_scores_with_raw_references(check, meteor):
    document = check("scanqa_official_scorer")
    answers = [normal_answer(row["pred"]) for row in document["preds"]]
    references = [row["ref_captions"] for row in document["preds"]]
    scores = means(list(map(exact_match, answers, references)))
    assert scores | text_scores(answers, references, meteor) == published(document, meteor)


def test_answers_are_normalised_alike(check):
    expected = check("scanqa_official_scorer")["clean_answer"]
    assert {text: normal_answer(text) for text in expected} == expected


@with_and_without_meteor
def test_caption_scores(check, meteor):
    document = check("captions_human_leave_one_out")
    texts, references = ([item[key] for item in document["items"]] for key in ("hyp", "refs"))
    assert text_scores(texts, references, meteor) == published(document, meteor)


def test_captions_are_tokenised_alike(check):
    for item in check("captions_human_leave_one_out")["items"]:
        tokens = [ptb_tokens(text) for text in (item["hyp"], *item["refs"])]
        assert tokens == [item["hyp_ptb"], *item["refs_ptb"]]


def test_scanrefer_splits_into_its_published_counts(scanrefer, scannet):
    counts = Counter(row.groups for row in with_uniqueness(scanrefer, scannet))
    assert counts == {("unique",): 1845, ("multiple",): 7663}


def test_an_absent_target_has_nothing_of_its_class_in_the_room(scanrefer, scannet):
    pairs = absent_pairs(scanrefer, scannet)
    assert len(pairs) > 8000
    for own, other in pairs:
        kind = scannet.nyu40(scannet.target(own.scene, own.targets[0]).label)
        assert kind not in {scannet.nyu40(entry.label) for entry in scannet.objects(other.scene)}


@pytest.mark.parametrize(
    ("phrase", "degrees"),
    [(r"facing (?:the|a) (\w+)", 0), (r"(?:the|a) (\w+) (?:is )?(?:on|to) my left", 90)],
)
def test_an_sqa3d_pose_agrees_with_its_situation(data_dir, scannet, phrase, degrees):
    rows = read_sqa3d((data_dir / "language/sqa3d").iterdir(), scannet.viewpoint)
    cosines = []
    for row in {row.situation: row for row in rows}.values():
        said = re.search(phrase, row.situation)
        named = [entry for entry in scannet.objects(row.scene) if said and entry.label == said[1]]
        if len(named) == 1:
            (x, y, _, yaw), center = row.viewpoint, named[0].box.center
            bearing = np.arctan2(center[1] - y, center[0] - x) - yaw
            cosines.append(np.cos(bearing - np.radians(degrees)))
    assert len(cosines) > 30
    assert np.mean(np.array(cosines) > np.cos(np.radians(45))) > 0.8
