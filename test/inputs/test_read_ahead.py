import pytest

from scene_llm_ros.api import InputError
from scene_llm_ros.inputs.read_ahead import read_ahead


def test_the_frames_before_a_fault_come_first_and_in_order():
    def source():
        yield from "abc"
        raise InputError("cut off")

    taken = []
    with pytest.raises(InputError, match="cut off"):
        taken.extend(read_ahead(source()))
    assert taken == ["a", "b", "c"]
