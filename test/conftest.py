import json
import os
from pathlib import Path

import pytest
from threadpoolctl import threadpool_limits

from scene_llm_ros.api import Mapper, Reasoner, open_recording, save_scene
from scene_llm_ros.nodes.loopback import stay_on_loopback
from support import repeats, study, tote

stay_on_loopback()


def pytest_configure(config):
    """Workers that share cores spend their time in each other's spinning thread pools."""
    if worker := getattr(config, "workerinput", None):
        cores, number = sorted(os.sched_getaffinity(0)), int(worker["workerid"][2:])
        own = cores[number :: worker["workercount"]] or cores
        os.environ["OMP_NUM_THREADS"] = str(len(own))
        for thread in Path("/proc/self/task").iterdir():
            os.sched_setaffinity(int(thread.name), own)
        threadpool_limits(len(own))


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """A file's tests share fixtures, and the nodes' share /tf. Those are longest, so go first."""
    items.sort(key=lambda item: item.path.parent.name != "nodes")
    for item in items:
        group = "nodes" if item.path.parent.name == "nodes" else item.path.stem
        item.add_marker(pytest.mark.xdist_group(group))


@pytest.fixture(scope="session")
def data_dir():
    if not os.environ.get("SCENE_LLM_DATA"):
        pytest.skip("SCENE_LLM_DATA is not set, so there are no labelled recordings")
    return Path(os.environ["SCENE_LLM_DATA"])


@pytest.fixture(scope="session")
def tote_recording(tmp_path_factory):
    return tote.write_recording(tmp_path_factory.mktemp("tote"))


@pytest.fixture(scope="session")
def shared_mapper():
    with repeats.repeating():
        return Mapper()


@pytest.fixture(scope="session")
def shared_reasoner():
    return Reasoner()


@pytest.fixture
def mapper(shared_mapper):
    shared_mapper.reset()
    return shared_mapper


@pytest.fixture(scope="session")
def tote_scene(shared_mapper, tote_recording):
    shared_mapper.reset()
    for frame in open_recording(tote_recording):
        shared_mapper.update(frame)
    shared_mapper.finish()
    return shared_mapper.snapshot()


@pytest.fixture
def tote_file(tote_scene, tmp_path):
    save_scene(tote_scene, tmp_path / "tote.scene")
    return tmp_path / "tote.scene"


@pytest.fixture
def study_file(tmp_path):
    path = tmp_path / "study.json"
    path.write_text(json.dumps({"objects": study.ROWS}))
    return path
