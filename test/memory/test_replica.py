from dataclasses import replace

from scene_llm_ros.api import SceneObject, Snapshot
from scene_llm_ros.geometry.boxes import Box
from scene_llm_ros.memory import codec
from scene_llm_ros.memory.replica import BATCH_OBJECTS, Replica
from scene_llm_ros.memory.scene_memory import SceneMemory

MUG = SceneObject(-1, "mug", Box((0, 0, 0), (1, 1, 1)))


def memory_of(count):
    memory = SceneMemory(Snapshot())
    for _ in range(count):
        memory.add(MUG)
    return memory


def announce(replica, scene):
    replica.note_index(
        scene.scene_id,
        scene.revision,
        {key: entry.revision for key, entry in scene.entries.items()},
    )


def serve(replica, scene):
    wanted = replica.wanted()
    blobs = [codec.encode_object(scene.entries[key]) for key in wanted if key in scene.entries]
    replica.note_batch(codec.encode_header(scene), blobs)
    return wanted


def synchronise(replica, scene):
    announce(replica, scene)
    return [serve(replica, scene) for _ in range(10) if replica.wanted() is not None]


def test_ids_are_never_reused_and_merged_ones_still_resolve():
    memory = memory_of(4)
    memory.remove(2, successor=1)
    memory.remove(1, successor=0)
    memory.remove(3)
    resumed = SceneMemory(memory.snapshot())
    assert resumed.add(MUG) == 4
    assert [entry and entry.id for entry in map(resumed.snapshot().get, range(5))] == [
        0,
        0,
        0,
        None,
        4,
    ]


def test_a_snapshot_hides_tentative_objects_and_never_changes():
    memory = memory_of(2)
    memory.add_tentative(MUG)
    before = memory.snapshot()
    memory.put(replace(memory[0], label="cup"))
    assert [entry.label for entry in before.objects] == ["mug", "mug"]
    assert memory.snapshot().get(1) is before.get(1)


def test_a_late_replica_shows_nothing_until_it_has_everything():
    replica, scene = Replica(), memory_of(BATCH_OBJECTS + 1).snapshot()
    announce(replica, scene)
    assert len(serve(replica, scene)) == BATCH_OBJECTS
    assert not replica.snapshot.started
    serve(replica, scene)
    assert len(replica.snapshot.objects) == BATCH_OBJECTS + 1


def test_only_what_changed_is_fetched():
    replica, memory = Replica(), memory_of(20)
    synchronise(replica, memory.snapshot())
    memory.put(replace(memory[5], label="cup"))
    assert synchronise(replica, memory.snapshot()) == [[5]]
    memory.remove(6, successor=5)
    assert synchronise(replica, memory.snapshot()) == [[]]
    assert (replica.snapshot.get(6).label, len(replica.snapshot.objects)) == ("cup", 19)


def test_a_new_scene_empties_the_replica_and_old_replies_are_ignored():
    replica, old, new = Replica(), memory_of(3).snapshot(), memory_of(1).snapshot()
    synchronise(replica, old)
    announce(replica, new)
    serve(replica, old)
    assert not replica.snapshot.entries
    serve(replica, new)
    assert (replica.snapshot.scene_id, len(replica.snapshot.objects)) == (new.scene_id, 1)
