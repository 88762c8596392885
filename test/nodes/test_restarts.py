import signal

import pytest
from diagnostic_msgs.msg import DiagnosticStatus
from scene_llm_ros.srv import NameObject

from scene_llm_ros.api import load_scene
from support.live import Camera
from support.ros import Robot


def test_killed_nodes_come_back_in_any_order_with_the_same_ids(robot):
    camera = Camera(robot.node)
    robot.start("mapper", **Camera.TOPICS)
    robot.start("reasoner", auto_uses_tokens=False, max_dept_m=3, look_s=0.01)
    key = robot.answered("the book").answer.objects[0].id
    assert robot.call(NameObject, "scene/name_object", id=key, name="Anna's book").success
    assert "no parameter max_dept_m, so it is ignored. Is it max_depth_m?" in robot.log("reasoner")

    def is_known(revision=0):
        answer = robot.ask("Anna's book").answer
        named = [(own.id, own.name) for own in answer.objects] == [(key, "Anna's book")]
        return named and answer.revision > revision and answer

    assert "still looking" in robot.ask("is there a piano?").answer.answer  # and not a denial

    camera.is_on = False  # so nothing can be mapped afresh
    robot.stop("mapper", signal.SIGKILL)
    revision = robot.answered("the book").answer.revision  # from the replica
    robot.start("mapper", **Camera.TOPICS)
    robot.wait_for(lambda: "Ready" in robot.log("mapper"))
    assert "The last mapper was killed" in robot.log("mapper")
    camera.is_on = True
    robot.wait_for(lambda: is_known(revision), 120)

    camera.is_on = False
    assert robot.stop("mapper", signal.SIGTERM) == 0
    robot.wait_for(lambda: "mapper is not running" in " ".join(is_known().warnings), 60)
    assert robot.stop("reasoner") == 0
    robot.start("reasoner", auto_uses_tokens=False)
    assert robot.ask("the book").answer.status == "not_ready"
    robot.start("mapper", **Camera.TOPICS)
    robot.wait_for(is_known, 120)

    robot.stop("reasoner", signal.SIGKILL)
    robot.start("reasoner", auto_uses_tokens=False)
    robot.health("reasoner: answering", DiagnosticStatus.OK)  # or a call could go to the dead one
    robot.wait_for(is_known, 120)

    assert robot.stop("mapper") == 0  # after Ctrl-C too
    robot.start("mapper", **Camera.TOPICS)
    robot.wait_for(lambda: "Ready" in robot.log("mapper"))
    robot.wait_for(lambda: (found := is_known()) and "yet to find" in " ".join(found.warnings), 120)

    camera.is_on, camera.offset_m = True, (10, 0, 0)  # a map frame that is not the scene's
    robot.wait_for(lambda: (found := is_known()) and found.objects[0].center.x > 10, 120)
    assert not is_known().warnings
    assert robot.stop("mapper") == 0
    (path,) = (robot.folder / "scenes").glob("autosave-robot_??????.1.scene")
    assert load_scene(path).get(key).box.center[0] < 3  # as it was before it was moved


def test_two_robots_with_one_folder_and_the_same_frame_names_do_not_mix(robot, tmp_path):
    (tmp_path / "other").mkdir()
    other = Robot(f"{robot.namespace}_2", tmp_path / "other")
    try:
        Camera(robot.node)
        Camera(other.node, (10, 0, 0))
        for own in (robot, other):
            own.start("mapper", scene_dir=tmp_path / "scenes", **Camera.TOPICS)
            own.start("reasoner", auto_uses_tokens=False)
        for own, x_m in ((robot, 2), (other, 12)):
            (book,) = own.answered("all the books").answer.objects
            assert book.center.x == pytest.approx(x_m, abs=0.5)
            assert own.stop("mapper") == 0
            saved = load_scene(tmp_path / f"scenes/autosave-{own.namespace[1:]}.scene")
            assert all(abs(entry.box.center[0] - x_m) < 1 for entry in saved.objects)
    finally:
        other.close()
