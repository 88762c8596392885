import json
import subprocess
import sys

PROGRAM = """
import sys
from scene_llm_ros.vocabulary.words import load_words

load_words("grammar")["relation"]["level"] = ["level with"]

from scene_llm_ros.api import Reasoner, Request, load_scene
from scene_llm_ros.language.chat.schema import reply_schema
from scene_llm_ros.language.spatial.relations import relation


@relation
def _level(pairs):
    return 1.0 * (abs(pairs.offset[..., 2]) < 0.1)


question = Request("how many mugs are level with the laptop?", reasoner="geometric")
answer = Reasoner().answer(load_scene(sys.argv[1]), question)
print([own.id for own in answer.objects], answer.explanation, "'level'" in str(reply_schema()))
"""


def test_a_new_relation_takes_one_function_and_one_line_of_data(tmp_path):
    heights = {1: ("laptop", 0.8), 2: ("mug", 0.82), 3: ("mug", 1.5), 4: ("mug", 0.1)}
    rows = [
        {"id": key, "label": label, "center": [key, 0, z], "size": [0.1] * 3}
        for key, (label, z) in heights.items()
    ]
    (tmp_path / "room.json").write_text(json.dumps({"objects": rows}))
    said = subprocess.check_output(
        [sys.executable, "-c", PROGRAM, tmp_path / "room.json"], text=True
    )
    assert said == "[2] Read as: count [mugs level with the laptop]. True\n"
