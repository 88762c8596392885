import math

import numpy as np
import pytest

from scene_llm_ros.api import open_recording
from scene_llm_ros.inputs.folders.tum_writer import write_tum
from scene_llm_ros.sim.changes import next_visit
from scene_llm_ros.sim.drift import with_drift
from scene_llm_ros.sim.layout import make_flat
from support import tote


@pytest.mark.parametrize("seed", range(10))
def test_a_visit_changes_what_it_says_and_things_still_stand(seed):
    flat = make_flat(seed, 3)
    visit = next_visit(flat)
    before, after = ({item.id: item for item in f.items} for f in (flat, visit.flat))
    assert before.keys() - after.keys() == set(visit.removed) != set()
    assert after.keys() - before.keys() == set(visit.added)
    assert {key for key in before.keys() & after.keys() if before[key] != after[key]} == {
        *visit.moved
    }
    for key in visit.moved:
        assert math.dist(before[key].position, after[key].position) > 0.5
    for item in (after[key] for key in (*visit.moved, *visit.added)):
        assert item.position[2] == (after[item.support].size[2] if item.support else 0)
        assert not any(item.box.intersection(o.box) > 1e-9 for o in after.values() if o is not item)


def test_drift_builds_up_in_odom_and_the_correction_survives_a_recording(tmp_path):
    true = [tote.frame(n * 10**9) for n in range(5)]
    write_tum(with_drift(true, 5, 0.4), tmp_path / "walk")
    frames = list(open_recording(tmp_path / "walk"))
    errors_m = [math.dist(frame.map_from_camera[:3, 3], tote.CAMERA_AT) for frame in frames]
    assert errors_m == pytest.approx([0, 0.1, 0.2, 0.3, 0.4, 0], abs=1e-6)
    before, after = (np.linalg.solve(f.map_from_odom, f.map_from_camera) for f in frames[-2:])
    assert after == pytest.approx(before, abs=1e-6)
