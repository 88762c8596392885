import pytest

from scene_llm_ros.errors import SceneLlmError
from scene_llm_ros.vocabulary.things import load_vocabulary

CLEAN = """\
torque wrench: {size: 0.45, also: [clicker wrench], kind: [wrench], uses: [tighten wheel nuts]}
mug: {also: [tea mug, café mug]}
"""
BY_HAND = """\
# Our workshop
Torque  Wrench:
    Size: "0.45"
    ALSO: Clicker Wrench
    kind: Wrenches
    uses: tighten wheel nuts
    rare: No

MUGS:
    size:
    also: Tea mug, Café mug
"""


@pytest.fixture
def load(tmp_path):
    def load(text, name="ours.yaml", encoding="utf-8"):
        (tmp_path / name).write_bytes(text.encode(encoding))
        return load_vocabulary(str(tmp_path / name))

    return load


def test_a_new_entry_is_a_label_with_every_kind_above_it(load):
    vocabulary = load(CLEAN)
    assert {"clicker wrench", "spanner", "tool"} <= vocabulary.nouns_for("torque wrench")
    assert vocabulary.usual_size_m("clicker wrenches") == 0.45
    assert "torque wrench" not in load_vocabulary().nouns


def test_a_known_entry_has_only_the_given_fields_replaced(load):
    mug, usual = load(CLEAN).things["mug"], load_vocabulary().things["mug"]
    assert mug.synonyms == {"mug", "tea mug", "café mug"}
    assert (mug.size_m, mug.kinds, mug.uses) == (usual.size_m, usual.kinds, usual.uses)


@pytest.mark.parametrize(
    "text", ["\ufeff" + CLEAN, CLEAN.replace("\n", "\r\n"), CLEAN.replace(" ", "\xa0"), BY_HAND]
)
def test_a_file_as_people_save_it_reads_as_a_clean_one(load, text):
    assert load(text).things == load(CLEAN, "clean.yaml").things


@pytest.mark.parametrize("text", ["", "\n", "# nothing yet\n", "---\n", "{}"])
def test_an_empty_file_changes_nothing(load, text):
    assert load(text).things == load_vocabulary().things


def test_a_label_alone_is_enough(load):
    thing = load("gizmo:").things["gizmo"]
    assert thing.is_mapped and thing.size_m is None


def test_kinds_may_form_a_loop(load):
    assert load("gizmo: {kind: doodad}\ndoodad: {kind: gizmo}").things["gizmo"].kinds == {"doodad"}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("gizmo: {colour: red}", "line 1, entry 'gizmo': 'colour' is not a key"),
        ("gizmo:\nGizmos:", "line 2, entry 'gizmos': it is already on line 1"),
        ("gizmo: {size: 1, size: 2}", "'gizmo': size is given twice"),
        ("gizmo: {size: 30 cm}", "'gizmo': size is '30 cm'; give metres"),
        ("gizmo: {size: 30}", "'gizmo': size is '30'"),
        ("gizmo: {size: 0}", "'gizmo': size is '0'"),
        ("gizmo: {size: nan}", "'gizmo': size is 'nan'"),
        ("gizmo:\n  size: 0,3", "'gizmo': size is '0,3'"),
        ("gizmo: {size: [1, 2, 3]}", "'gizmo': size must be plain text"),
        ("gizmo: {flat: maybe}", "'gizmo': flat is 'maybe'"),
        ("gizmo: {also: {a: b}}", "'gizmo': an item of also must be plain text"),
        ("gizmo: 0.3", "'gizmo': write it like"),
        ("gizmo:\nsize: 0.3", "'size': this is a key"),
        ("'?': {}", "a label needs a word"),
        ("- gizmo", "is not a vocabulary"),
        ("gizmo:\n\tsize: 1", "line 2, is not YAML"),
        ("gizmo:\n\tsize: 1", "not tabs"),
        ("gizmo: {size: 1", "is not YAML"),
        ("gizmo: \0", "is not YAML"),
    ],
)
def test_a_mistake_is_named_in_one_line(load, text, message):
    with pytest.raises(SceneLlmError, match=r"ours\.yaml") as caught:
        load(text)
    assert message in str(caught.value) and "\n" not in str(caught.value)


def test_a_missing_file_or_another_encoding_is_named(load, tmp_path):
    with pytest.raises(SceneLlmError, match=r"none\.yaml: No such file"):
        load_vocabulary(str(tmp_path / "none.yaml"))
    with pytest.raises(SceneLlmError, match=r"ours\.yaml is not UTF-8"):
        load(CLEAN, encoding="utf-16")
