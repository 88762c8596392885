import json
import subprocess
import sys

import pytest

PROGRAM = """
import sys
from scene_llm_ros.vocabulary.words import load_words

load_words("grammar")["relation"]["level"] = ["level with"]
load_words("grammar")["relation"]["midway"] = ["midway up"]
load_words("relations")["landmarks"]["midway"] = 2

from scene_llm_ros.api import Reasoner, Request, load_scene
from scene_llm_ros.language.chat.schema import reply_schema
from scene_llm_ros.language.spatial.relations import relation


@relation
def _level(pairs):
    return 1.0 * (abs(pairs.offset[..., 2]) < 0.1)


@relation
def _midway(one, other):
    return 1.0 * (abs(one.offset[:, :, None, 2] + other.offset[:, None, :, 2]) < 0.1)


question = Request(sys.argv[2], reasoner="geometric")
answer = Reasoner().answer(load_scene(sys.argv[1]), question)
print([own.id for own in answer.objects], answer.explanation, "'level'" in str(reply_schema()))
"""


@pytest.mark.parametrize(
    ("words", "mug"), [("level with the laptop", 2), ("midway up the laptop and the lamp", 3)]
)
def test_a_new_relation_takes_one_function_and_its_data(tmp_path, words, mug):
    heights = {1: ("laptop", 0.8), 2: ("mug", 0.82), 3: ("mug", 1.5), 4: ("mug", 0.1)}
    heights[5] = ("lamp", 2.2)
    rows = [
        {"id": key, "label": label, "center": [key, 0, z], "size": [0.1] * 3}
        for key, (label, z) in heights.items()
    ]
    (tmp_path / "room.json").write_text(json.dumps({"objects": rows}))
    said = subprocess.check_output(
        [sys.executable, "-c", PROGRAM, tmp_path / "room.json", f"how many mugs are {words}?"],
        text=True,
    )
    assert said == f"[{mug}] Read as: count [mugs {words}]. True\n"
