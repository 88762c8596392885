import os

import pytest

from scene_llm_ros.nodes import streams


@pytest.mark.parametrize("is_another", [False, True])
def test_shared_memory_is_blamed_only_if_another_user_has_a_port(monkeypatch, tmp_path, is_another):
    (tmp_path / "fastrtps_port7411").touch()
    owner = os.geteuid()
    monkeypatch.setattr(streams, "SHARED_MEMORY", tmp_path)
    monkeypatch.setattr(os, "geteuid", lambda: owner + is_another)
    assert (f"User {owner} runs ROS" in streams._other_user()) == is_another
