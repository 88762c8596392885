from dataclasses import replace

import pytest

from scene_llm_ros.api import InputError, Request, Snapshot, load_scene
from scene_llm_ros.mapping.corrections import Corrections
from scene_llm_ros.memory.scene_memory import SceneMemory
from scene_llm_ros.rooms.assigning import assign_rooms
from scene_llm_ros.rooms.loading import with_rooms
from scene_llm_ros.tracking.tracker import Tracker
from scene_llm_ros.vocabulary.things import load_vocabulary
from support import tote
from support.flats import flat_entries


@pytest.fixture
def memory(study_file):
    return SceneMemory(load_scene(study_file))


@pytest.mark.parametrize("reasoner", ["auto", "geometric", "tokens"])
@pytest.mark.parametrize(
    "question",
    ["where is Anna's mug?", "bring me ANNA\N{RIGHT SINGLE QUOTATION MARK}S  MUG", "the annas mug"],
)
def test_an_object_is_found_by_its_name(memory, shared_reasoner, question, reasoner):
    Corrections(memory).name_object(14, " Anna\N{RIGHT SINGLE QUOTATION MARK}s   mug\n")
    answer = shared_reasoner.answer(memory.snapshot(), Request(question, reasoner=reasoner))
    assert [(own.id, own.name) for own in answer.objects] == [(14, "Anna's mug")]
    assert answer.question == question and "the Anna" not in answer.answer.replace("The", "the")


def test_a_name_serves_as_a_landmark_and_leaves_its_kind_alone(memory, shared_reasoner):
    def ask(question):
        return shared_reasoner.answer(memory.snapshot(), question)

    for key, name in ((14, "Anna's mug"), (40, "Front Door"), (13, "mug")):
        Corrections(memory).name_object(key, name)
    assert ask("the chair nearest to the front door").objects[0].id == 31
    assert ask("how many mugs are there?").short_answer == "3"
    assert [own.id for own in ask("where are Anna's mug and the front door?").objects] == [14, 40]
    assert ask("which room is Anna's mug in?").short_answer == memory[14].room
    assert "Nothing is called Bob's white" in ask("Bob's white mug").warnings[-1]


@pytest.mark.parametrize(
    ("key", "name", "cause"),
    [
        (13, "annas MUG", "is called Anna's mug already"),
        (13, "the left one", "could not be told from"),
        (13, "?!", "could not be told from"),
        (13, "<OBJ014>", "taken for an ID"),
        (13, "a\x1b[2Jb", "cannot be shown"),
        (13, "x" * 61, "over 60"),
        (99, "Rex", "no object 99"),
        (90, "Rex", "part of the building"),
    ],
)
def test_a_name_that_would_not_work_is_refused_and_changes_nothing(memory, key, name, cause):
    Corrections(memory).name_object(14, "Anna's mug")
    revision = memory.snapshot().revision
    with pytest.raises(InputError, match=cause):
        Corrections(memory).name_object(key, name)
    assert memory.snapshot().revision == revision


def test_a_room_keeps_its_name_as_it_grows_and_can_lose_it(shared_reasoner):
    entries, rooms = flat_entries(3, 2, walls=True)
    scene = with_rooms(Snapshot({e.id: e for e in entries}, next_id=999), load_vocabulary())
    bedroom = [e for e in scene.objects if rooms[e.id] == "bedroom"]
    later = bedroom[::3]
    memory = SceneMemory(
        replace(scene, entries={k: e for k, e in scene.entries.items() if e not in later})
    )
    Corrections(memory).name_room("Bedroom", "Anna's room")
    places = assign_rooms([*memory.values(), *later], load_vocabulary())
    assert {e.id for e in scene.objects if places[e.id].room == "Anna's room"} == {
        e.id for e in bedroom
    }
    answer = shared_reasoner.answer(memory.snapshot(), "what is in Anna's room?")
    assert answer.objects and {rooms[own.id] for own in answer.objects} == {"bedroom"}
    with pytest.raises(InputError, match="The rooms are: living room, Anna's room"):
        Corrections(memory).name_room("attic", "x")
    Corrections(memory).name_room("annas room", "")
    assert {e.room for e in memory.snapshot().objects} == {"living room", "bedroom"}


def visit(mapper, offset_m, start_s):
    for step in range(6):
        frame = tote.frame(round((start_s + step / 2) * 1e9))
        frame.map_from_camera[0, 3] += offset_m
        mapper.update(frame)
    mapper.finish()
    return mapper.snapshot()


def test_a_lesson_labels_its_like_later_and_what_is_forgotten_stays_so(mapper, tote_scene):
    (book,) = (entry for entry in tote_scene.objects if entry.label == "book")
    (scissors,) = (entry for entry in tote_scene.objects if entry.label == "scissors")
    mapper.reset(tote_scene)
    mapper.corrections.teach(book.id, "Safety Manual")
    mapper.corrections.forget(scissors.id)
    visit(mapper, 0, 1_700_000_010)
    scene = visit(mapper, 3, 1_700_000_020)
    manuals = [e for e in scene.objects if e.label == "safety manual"]
    assert [round(e.box.center[0] - book.box.center[0]) for e in manuals] == [0, 3]
    assert [e.box.center[0] > 3.5 for e in scene.objects if e.label == "scissors"] == [True]
    mapper.corrections.teach(book.id, "")
    assert [mapper.snapshot().get(entry.id).label for entry in manuals] == ["book", "book"]


def test_two_named_objects_are_never_merged_and_a_name_outlives_a_merge(tote_scene):
    book = next(entry for entry in tote_scene.objects if entry.label == "book")
    for names, left in ((("A", "B"), ["A", "B"]), (("", "B"), ["B"])):
        twins = {key: replace(book, id=key, name=name) for key, name in enumerate(names)}
        memory = SceneMemory(Snapshot(twins, next_id=2))
        Tracker(memory, 3).merge([1])
        assert [entry.name for entry in memory.snapshot().objects] == left
