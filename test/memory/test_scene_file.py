import dataclasses
import resource
import signal
import sqlite3
from contextlib import closing

import numpy as np
import pytest

from scene_llm_ros.api import SceneFileError, Snapshot, load_scene, save_scene
from scene_llm_ros.memory.scene_dir import SceneDir


def plain(value):
    if dataclasses.is_dataclass(value):
        return {item.name: plain(getattr(value, item.name)) for item in dataclasses.fields(value)}
    if isinstance(value, dict):
        return {key: plain(item) for key, item in value.items()}
    if isinstance(value, tuple):
        return tuple(map(plain, value))
    return (value.dtype, value.tolist()) if isinstance(value, np.ndarray) else value


def test_a_mapped_scene_comes_back_whole(tote_scene, tmp_path):
    scene = dataclasses.replace(tote_scene, merged={900: tote_scene.objects[0].id})
    path = tmp_path / "naïve #1?.scene"
    save_scene(scene, path)
    assert scene.objects and plain(load_scene(path)) == plain(scene)


def test_an_object_list_comes_back_whole(study_file, tmp_path):
    save_scene(load_scene(study_file), tmp_path / "a.scene")
    assert plain(load_scene(tmp_path / "a.scene")) == plain(load_scene(study_file))


def cut_off(path):
    path.write_bytes(path.read_bytes()[:20_000])


def run_sql(path, statement):
    with closing(sqlite3.connect(path)) as database:
        database.executescript(statement)


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (cut_off, "is damaged"),
        (lambda path: run_sql(path, "UPDATE objects SET crc32 = 1"), "fails its checksum"),
        (lambda path: run_sql(path, "PRAGMA user_version = 7"), "format version 7"),
        (lambda path: run_sql(path, "PRAGMA application_id = 0"), "not a scene file"),
    ],
)
def test_a_file_that_cannot_be_read_is_refused_and_never_overwritten(tote_file, damage, message):
    damage(tote_file)
    before = tote_file.read_bytes()
    with pytest.raises(SceneFileError, match=message):
        load_scene(tote_file)
    with pytest.raises(SceneFileError, match="left as it is"):
        save_scene(Snapshot(), tote_file)
    assert tote_file.read_bytes() == before


def test_a_write_that_runs_out_of_room_leaves_the_old_file_alone(tote_scene, tote_file):
    before, limits = tote_file.read_bytes(), resource.getrlimit(resource.RLIMIT_FSIZE)
    handler = signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_FSIZE, (20_000, limits[1]))
    try:
        with pytest.raises(SceneFileError, match="Cannot write"):
            save_scene(tote_scene, tote_file)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
        signal.signal(signal.SIGXFSZ, handler)
    assert list(tote_file.parent.iterdir()) == [tote_file]
    assert tote_file.read_bytes() == before


@pytest.mark.parametrize("name", ["", "..", "../up", "/tmp/x", "a/b", ".hidden", "a\n", "x" * 300])
def test_a_scene_name_is_never_a_path(tmp_path, name):
    with pytest.raises(SceneFileError, match="not a scene name"):
        SceneDir(str(tmp_path / "scenes")).save(Snapshot(), name)
    assert not list(tmp_path.iterdir())
