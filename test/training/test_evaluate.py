"""The command, on tiny files in each published format and a reasoner that follows a script."""

import gzip
import json
import math
import sys
from pathlib import Path

import pytest

from scene_llm_ros.api import Answer, ObjectSummary, Request, Status
from training import evaluate

OFFICE, BATH = "scene0002_00", "scene0003_00"


def thing(key, label, x, y=0):
    return {"id": key, "label": label, "center": [x, y, 0.5], "size": [1, 1, 1]}


def described(scene, key, text):
    return {"scene_id": scene, "object_id": str(key), "ann_id": "0", "description": text}


def multi(text, kind, *keys):
    return {"scene_id": OFFICE, "description": text, "eval_type": kind, "object_ids": keys}


def situated(key, question):
    return {"scene_id": OFFICE, "question_id": key, "question": question, "situation": "I sit."}


def answered(key, answer):
    return {
        "scene_id": OFFICE,
        "question_id": key,
        "answers": [{"answer": answer, "answer_id": 1}],
        "position": {"x": 1, "y": 0, "z": 0},
        "rotation": {"_x": 0, "_y": 0, "_z": 0, "_w": 1},
    }


FILES = {
    "gt.json": {
        OFFICE: [thing(0, "chair", 0), thing(1, "office chair", 2), thing(2, "desk", 4, 2)],
        BATH: [thing(0, "toilet", 0), thing(1, "doors", 2)],
    },
    # Proposal 7 has an IoU of 1/3 with chair 0, and proposal 0 is the desk.
    "proposals.json": {OFFICE: [thing(7, "chair", 0.5), thing(0, "desk", 4, 2)], BATH: []},
    "house.json": {
        "house": [
            {"id": key, "label": label, "center": [x, 0, z]}
            for key, (label, x, z) in enumerate(
                [
                    ("mirror", 0, 1.5),
                    ("bed", 1, 0.4),
                    ("chair", 2, 0.4),
                    ("desk", 3, 0.4),
                    ("mirror", 0, 4.5),
                    ("toilet", 1, 3.4),
                    ("bathtub", 2, 3.4),
                    ("stool", 3, 3.4),
                ]
            )
        ]
    },
    "reverie.json": [
        {
            "scan": "house",
            "objId": 4,
            "instructions": [
                "Go to the bathroom and clean the mirror",
                "Dust the mirror on level 2",
            ],
        }
    ],
    "unnamed.json": {"objects": [thing(key, "chair", key) for key in range(3)]},
    "scannetv2-labels.combined.tsv": "id\traw_category\tnyu40class\n"
    "1\tchair\tchair\n2\toffice chair\tchair\n3\tdesk\tdesk\n4\ttoilet\ttoilet\n",
    # A quarter turn to the left, and then 10 m along x.
    "scene_meta.json.gz": {
        OFFICE: {"axis_alignment": [0, -1, 0, 10, 1, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1]}
    },
    "scanrefer.json": [
        described(OFFICE, 0, "a plain chair stands"),
        described(OFFICE, 1, "it has five wheels"),
        described(OFFICE, 2, "the desk is wide"),
        described(BATH, 0, "one white toilet here"),
    ],
    "by_object.json": [{"scene_id": OFFICE, "obj_id": 2, "ref_captions": ["desk", "wide desk"]}],
    "nr3d.csv": "stimulus_id,utterance,scan_id,instance_type,target_id,tokens,dataset,"
    "mentions_target_class\n"
    f"{OFFICE}-chair-2-0-1,\"Chair, letf\",{OFFICE},chair,0,\"['chair', 'left']\",nr3d,True\n"
    f"{OFFICE}-chair-3-1-0-2,bright chair,{OFFICE},chair,1,\"['bright', 'chair']\",nr3d,True\n"
    f"{OFFICE}-chair-2-0-1,that one,{OFFICE},chair,0,\"['that', 'one']\",nr3d,False\n",
    "nr3d.jsonl": "".join(
        json.dumps(
            {"scan_id": BATH, "stimulus_id": f"{BATH}-x-2-0-1", "target_id": 0, "utterance": text}
        )
        + "\n"
        for text in ("Facing it", "toilet")
    ),
    "sr3d.csv": "scan_id,target_id,utterance,stimulus_id,coarse_reference_type,dataset\n"
    f"{OFFICE},1,chair near the desk,{OFFICE}-chair-2-1-0,horizontal,sr3d\n",
    "multi.json": [
        multi("sofa", "zt_wo_d"),
        multi("red chair", "zt_w_d"),
        multi("desk", "st_wo_d", 2),
        multi("plain chair", "st_w_d", 0),
        multi("chairs", "mt", 0, 1),
    ],
    "scanqa.json": [
        {"scene_id": OFFICE, "question": "How many?", "answers": ["2", "2 chairs"]},
        {"scene_id": OFFICE, "question": "Colour?", "answers": ["dark brown"]},
    ],
    "questions.json": {"questions": [situated(1, "Is it near?"), situated(2, "Am I tall?")]},
    "answers.json": {"annotations": [answered(2, "yes"), answered(1, "no")]},
}


class Script:
    """Replies by the question's text: with IDs, with words, or with a status."""

    def __init__(self):
        self.replies, self.requests = {}, []

    def answer(self, snapshot, request):
        self.requests.append(request)
        reply = self.replies.get(request.question, Status.NOT_FOUND)
        if isinstance(reply, Status):
            return Answer(reply, "No.", "no", explanation="Read as nothing.")
        if isinstance(reply, str):
            return Answer(Status.ANSWERED, reply, reply)
        found = tuple(ObjectSummary.of(snapshot.get(key)) for key in reply)
        return Answer(Status.ANSWERED, "There.", objects=found)


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, content in FILES.items():
        Path(name).write_text(content if isinstance(content, str) else json.dumps(content))


@pytest.fixture
def script(monkeypatch):
    script = Script()
    monkeypatch.setattr(evaluate, "Reasoner", lambda *_: script)
    return script


@pytest.fixture
def run(monkeypatch, capsys):
    def run(line, status=0):
        monkeypatch.setattr(sys, "argv", ["evaluate", "--objects", "gt.json", *line.split()])
        with pytest.raises(SystemExit) as stop:
            evaluate.main()
        assert (stop.value.code or 0) == status
        out, err = capsys.readouterr()
        return err if status else json.loads(out)

    return run


def by_group(report, name):
    return {group: scores[name] for group, scores in report["groups"].items()}


def test_the_real_reasoner_finds_a_thing_by_name(run):
    report = run("scanrefer by_object.json --limit 1 --reasoner geometric --threads 1")
    assert report["rows"] == 1
    assert report["scores"]["Acc"] == 100
    assert 0 < report["latency_ms"]["median"] <= report["latency_ms"]["p95"]


def test_reverie_is_scored_with_and_without_the_room_step(run):
    report = run("reverie reverie.json --objects house.json")
    assert (report["rooms"], by_group(report, "Acc")) == ("on", {"no_storey": 100, "storey": 100})
    report = run("reverie reverie.json --objects house.json --no-rooms")
    assert (report["rooms"], report["scores"]["Acc"]) == ("off", 0)  # the first mirror, both times


def test_scanrefer_counts_a_refusal_as_wrong_and_lists_the_failures(run, script):
    script.replies = {
        "a plain chair stands": [0, 1],
        "it has five wheels": [0, 1],
        "the desk is wide": [2],
    }
    report = run("scanrefer scanrefer.json --failures wrong.jsonl")
    assert report["scores"] == {"Acc": 50, "Acc@0.25": 50, "Acc@0.5": 50, "Refused": 25}
    assert by_group(report, "rows") == {"multiple": 2, "unique": 2}
    wheels, toilet = map(json.loads, Path("wrong.jsonl").read_text().splitlines())
    assert wheels["truth"] == [{"id": 1, "label": "office chair"}]
    assert wheels["objects"][0] == {"id": 0, "label": "chair"}
    assert (toilet["scene"], toilet["question"]) == (BATH, "one white toilet here")
    assert (toilet["answer"], toilet["explanation"]) == ("No.", "Read as nothing.")


def test_proposals_are_marked_by_overlap_and_not_by_id(run, script):
    script.replies = {"a plain chair stands": [7], "the desk is wide": [0]}
    report = run("scanrefer scanrefer.json --proposals proposals.json")
    assert report["scores"] == {"Acc@0.25": 50, "Acc@0.5": 25, "Refused": 50}


def test_nr3d_tells_the_reasoner_only_the_text(run, script):
    script.replies = {"Chair, letf": [0], "bright chair": [0]}
    assert by_group(run("nr3d nr3d.csv"), "Acc") == {
        "easy": 100,
        "hard": 0,
        "view_dependent": 100,
        "view_independent": 0,
    }
    assert script.requests == [Request("Chair, letf"), Request("bright chair")]


def test_scenes_are_chosen_by_number_or_from_a_file(run, script):
    Path("val.txt").write_text(f"{BATH}\r\n")
    for scenes, easy in {"all": 3, "even": 1, "odd": 2, "val.txt": 2}.items():
        assert run(f"nr3d nr3d.csv nr3d.jsonl --scenes {scenes}")["groups"]["easy"]["rows"] == easy


@pytest.mark.parametrize("target", ["1", "1.0"])
def test_sr3d_is_broken_down_by_relation(run, script, target):
    Path("sr3d.csv").write_text(FILES["sr3d.csv"].replace(",1,", f",{target},"))
    script.replies = {"chair near the desk": [1]}
    assert by_group(run("sr3d sr3d.csv"), "Acc")["horizontal"] == 100


def test_multi3drefer_gives_nothing_for_failing_to_answer(run, script):
    script.replies = {"red chair": Status.FAILED, "desk": [2], "plain chair": [1], "chairs": [1]}
    report = run("multi3drefer multi.json")
    expected = {"zt_wo_d": 100, "zt_w_d": 0, "st_wo_d": 100, "st_w_d": 0, "mt": 66.67}
    assert by_group(report, "F1@0.5") == expected
    assert report["scores"]["F1@0.25"] == 53.33


def test_scanqa_under_both_rules(run, script):
    script.replies = {"How many?": "2", "Colour?": "Brown."}
    scores = run("scanqa scanqa.json")["scores"]
    assert (scores["EM"], scores["EM-R"], scores["BLEU-1"]) == (50, 100, 60.65)  # exp(1 - 3/2)
    scores = run("scanqa scanqa.json --raw-references")["scores"]
    assert (scores["EM"], scores["EM-R"]) == (0, 50)


def test_sqa3d_joins_its_files_and_gives_the_pose(run, script):
    assert by_group(run("sqa3d answers.json questions.json"), "EM") == {"Is": 100, "Other": 0}
    request = script.requests[0]
    assert (request.question, request.situation) == ("Is it near?", "I sit.")
    # The boxes' middle is (2, 1, 0.5). The scan's x is the boxes' y, and the asker faces -x.
    assert request.viewpoint == pytest.approx((2, 2, 0.5, -math.pi / 2))


def test_scan2cap_scores_the_words_of_a_caption(run, script):
    script.replies = {
        "Describe <OBJ000>.": "A plain chair <OBJ000> stands.",
        "Describe <OBJ001>.": "It <OBJ001> has five wheels.",
        "Describe <OBJ002>.": "The desk <OBJ002> is wide.",
    }
    scores = run("scan2cap scanrefer.json --scenes even")["scores"]
    assert (scores["BLEU-4@0.5"], scores["CIDEr@0.5"]) == (100, 1000)


def test_scan2cap_drops_a_caption_whose_box_is_poor(run, script):
    script.replies = {
        "Describe <OBJ007>.": "A plain chair stands.",
        "Describe <OBJ000>.": "The desk is wide.",
    }
    scores = run("scan2cap scanrefer.json --scenes even --proposals proposals.json")["scores"]
    assert (scores["CIDEr@0.25"], scores["CIDEr@0.5"]) == (666.67, 333.33)


def test_absent_asks_each_naming_sentence_in_two_rooms(run, script):
    script.replies = {"a plain chair stands": [0], "the desk is wide": Status.FAILED}
    report = run("absent scanrefer.json --failures wrong.jsonl")
    assert by_group(report, "rows") == {"absent": 3, "present": 3}
    assert report["scores"]["Absent refused"] == 33.33
    assert report["scores"]["Present refused"] == 66.67
    first = json.loads(Path("wrong.jsonl").read_text().splitlines()[0])
    assert (first["scene"], first["question"], first["truth"]) == (BATH, "a plain chair stands", [])
    assert by_group(run("absent scanrefer.json --limit 1"), "rows") == {"absent": 1, "present": 1}


@pytest.mark.parametrize("label", ["shower door", "office chair"])
def test_absent_avoids_a_room_with_the_same_noun_or_class(run, script, label):
    rooms = {OFFICE: [thing(0, label, 0)], BATH: [thing(0, "doors", 0), thing(1, "chair", 2)]}
    Path("gt.json").write_text(json.dumps(rooms))
    Path("one.json").write_text(json.dumps([described(OFFICE, 0, label), described(BATH, 0, "it")]))
    assert "No rows" in run("absent one.json", 2)


@pytest.mark.parametrize(
    "line",
    [
        "scanrefer scanrefer.json",
        "nr3d nr3d.csv nr3d.jsonl",
        "sr3d sr3d.csv",
        "multi3drefer multi.json",
        "scanqa scanqa.json",
        "sqa3d questions.json answers.json",
    ],
)
@pytest.mark.parametrize("pack", [bytes, gzip.compress])
def test_a_bom_crlf_and_gzip_change_nothing(run, script, line, pack):
    plain = run(line)
    for path in map(Path, FILES):
        text = "\ufeff" + path.read_text().replace("\n", "\r\n") + "\r\n"
        path.write_bytes(pack(text.encode()))
    assert run(line) | {"latency_ms": 0} == plain | {"latency_ms": 0}
    assert script.requests[: plain["rows"]] == script.requests[plain["rows"] :]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("nr3d gone.csv", "gone.csv: No such file"),
        ("nr3d nr3d.csv --objects gone.json", "gone.json"),
        ("nr4d nr3d.csv", "'nr4d' is not one of"),
        ("nr3d sr3d.csv", "row 1 is from sr3d, not Nr3D"),
        ("sr3d nr3d.jsonl", "row 1 has no coarse_reference_type, which Sr3D needs"),
        ("scanrefer scanqa.json", "has no object_id"),
        ("scanrefer multi.json", "is from Multi3DRefer"),
        ("scanqa questions.json", "has no answers"),
        ("sqa3d questions.json", "Give its annotations file too"),
        ("sqa3d answers.json", "No file holds SQA3D's questions"),
        ("sqa3d questions.json answers.json --scene-meta gone.json", "--scene-meta"),
        ("scanrefer scanrefer.json --labels gone.tsv", "--labels"),
        ("nr3d nr3d.csv --objects proposals.json", f"has no object 1 in {OFFICE}"),
        ("scanrefer scanrefer.json --objects unnamed.json", "one unnamed scene"),
        ("nr3d nr3d.csv --scenes odd", "No rows"),
        ("nr3d nr3d.csv --scenes prime", "all, even, odd"),
        ("nr3d nr3d.csv --limit 0", "--limit"),
        ("nr3d nr3d.csv --reasoner oracle", "no reasoner 'oracle'"),
        ("nr3d nr3d.csv --threads -1", "threads is -1"),
        ("nr3d nr3d.csv --failures gone/wrong.jsonl", "Cannot write"),
    ],
)
def test_bad_input_is_named_in_one_line_before_anything_is_asked(run, script, line, cause):
    (message,) = run(line, 2).splitlines()
    assert cause in message
    assert not script.requests


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "holds no rows"),
        (b"[1]", "row 1 is not a JSON object"),
        (b'{"scan_id": "a"}\n{"scan_id"', "line 2"),
        (b"\xff\xfe", "not UTF-8"),
        (gzip.compress(b"[]", mtime=0)[:-4], "Cannot read"),
        (FILES["sr3d.csv"].replace(",1,", ",one,").encode(), "target_id must be a whole number"),
        (FILES["sr3d.csv"].replace("near", ",").encode(), "more cells"),
        (FILES["sr3d.csv"].replace("0002", "0009").encode(), "has no scene 'scene0009_00'"),
    ],
)
def test_a_damaged_file_is_named(run, script, content, cause):
    Path("bad").write_bytes(content)
    (message,) = run("sr3d bad", 2).splitlines()
    assert cause in message


def test_meteor_without_java_is_refused(run, script, monkeypatch):
    monkeypatch.setenv("PATH", "")
    assert "needs java" in run("scanqa scanqa.json --meteor", 2)
