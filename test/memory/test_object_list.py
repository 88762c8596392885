import gzip
import json

import pytest

from scene_llm_ros.api import InputError, load_scene

MUG = {"id": 7, "label": "mug", "center": [1, 2, 3]}


def load(tmp_path, document, scene=None, encode=str.encode):
    path = tmp_path / "objects"
    path.write_bytes(encode(json.dumps(document, indent=1)))
    return load_scene(path, scene)


@pytest.mark.parametrize(
    "encode",
    [
        str.encode,
        lambda text: gzip.compress(text.encode()),
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    ],
)
def test_a_list_is_read_as_given(tmp_path, encode):
    row = MUG | {"size": [0.1, 0.2, 0.3], "rgb": [200, 10, 10], "room": None, "unknown": 1}
    (mug,) = load(tmp_path, {"complete": ["mug"], "objects": [row]}, encode=encode).objects
    assert (mug.id, mug.label, mug.color) == (7, "mug", "red")
    assert (mug.box.center, mug.box.size) == ((1, 2, 3), (0.1, 0.2, 0.3))


def test_one_of_many_scenes_must_be_named(tmp_path):
    scenes = {"hall": [], "den": [MUG]}
    assert load(tmp_path, scenes, "den").objects[0].id == 7
    with pytest.raises(InputError, match="holds 2 scenes"):
        load(tmp_path, scenes)
    with pytest.raises(InputError, match="no scene 'attic'"):
        load(tmp_path, scenes, "attic")


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"id": 7}, "id 7 is used twice"),
        ({"id": -1}, "id must be a whole number"),
        ({"id": 2**32}, "id must be a whole number"),
        ({"id": True}, "id must be a whole number"),
        ({"label": " "}, "label is empty"),
        ({"center": None}, "it has no center"),
        ({"center": [0, float("nan"), 0]}, "center must be three numbers"),
        ({"size": [1, -1, 1]}, "size must not be negative"),
        ({"rgb": [0.9, 0.1, 0.1]}, "scale of 0 to 255"),
    ],
)
def test_a_bad_object_is_named(tmp_path, change, message):
    with pytest.raises(InputError, match=f"object 2: .*{message}"):
        load(tmp_path, {"objects": [MUG, MUG | {"id": 8} | change]})
