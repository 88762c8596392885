"""Observing, correcting and driving, by service, by command and by the examples."""

import json
import math
import sys
from contextlib import suppress
from pathlib import Path

import numpy as np
import pytest
from diagnostic_msgs.msg import DiagnosticStatus
from geometry_msgs.msg import PoseStamped
from nav_msgs.msg import OccupancyGrid
from rcl_interfaces.srv import DescribeParameters, SetParameters
from rclpy.parameter import Parameter
from scene_llm_ros.msg import SceneObjectArray
from scene_llm_ros.srv import (
    Converse,
    ForgetObject,
    NamedScene,
    NameObject,
    NameRoom,
    Observe,
    TeachClass,
)
from scipy.spatial import cKDTree
from sensor_msgs.msg import Image
from std_srvs.srv import Trigger
from tf2_msgs.msg import TFMessage
from visualization_msgs.msg import MarkerArray

from scene_llm_ros.api import load_scene
from scene_llm_ros.geometry.images import mask_iou
from scene_llm_ros.nodes import conversions
from scene_llm_ros.nodes.looking import LOOKED
from scene_llm_ros.sensors.images import stamp_ns
from support import study, tote
from support.ros import LATCHED, read_cloud

EXAMPLES = Path(__file__).parents[2] / "examples"


def command(robot, name, *arguments, **options):
    scene_llm = Path(sys.executable).with_name("scene-llm")
    return robot.run(scene_llm, name, f"ros:{robot.namespace}", *arguments, **options)


def example(robot, name, question):
    remap = "--ros-args", "-r", f"__ns:={robot.namespace}"
    return robot.run(sys.executable, EXAMPLES / name, question, *remap)


def test_the_released_topics_and_services_are_there_with_their_types(live):
    released = (Path(__file__).parents[1] / "release/ros-names.txt").read_text().splitlines()

    def lacking():
        graph = live.node.get_topic_names_and_types() + live.node.get_service_names_and_types()
        lines = {f"{name.removeprefix(live.namespace + '/')} {kinds[0]}" for name, kinds in graph}
        return set(released) - lines

    with suppress(AssertionError):
        live.wait_for(lambda: not lacking(), 20)
    assert lacking() == set()


def test_each_caller_has_a_conversation_and_ask_has_none(live, tmp_path):
    def say(question, conversation="", **fields):
        return live.call(
            Converse, "converse", conversation=conversation, question=question, **fields
        )

    first = say("the book", with_views=True)
    assert list(first.view_ids) == [live.book.id] and first.views[0].format == "jpeg"
    second = say("what colour is it?")
    assert second.conversation not in ("", first.conversation) and not second.answer.objects
    assert "Taken as" not in live.ask("what colour is it?").answer.explanation
    later = say("and where is it?", first.conversation, with_masks=True)
    assert (later.conversation, later.answer.objects[0].id) == (first.conversation, live.book.id)
    assert later.masks.width > 0 and not later.views
    live.receive(MarkerArray, "scene/answer/markers", lambda own: len(own.markers) > 1)
    assert LOOKED in say("what about the piano?", first.conversation).answer.explanation

    unknown = say("the book", "mine")
    assert (unknown.conversation, unknown.answer.status) == ("", "bad_request")
    assert "expired" in unknown.answer.answer
    assert say("the book", once=True).conversation == ""
    assert command(live, "ask", "the book", "--views", tmp_path).returncode == 0
    (saved,) = tmp_path.glob(f"{live.book.id}-*.jpg")
    assert saved.read_bytes().startswith(b"\xff\xd8")


def test_observe_gives_a_fresh_mask_and_every_point_in_the_cameras_frame(live):
    asked_ns = live.camera.now_ns
    seen = live.call(Observe, "scene/observe", id=live.book.id)
    assert (seen.status, seen.id, seen.mask.encoding) == ("visible", live.book.id, "mono8")
    assert seen.mask.header == seen.points.header == seen.camera_info.header
    assert seen.mask.header.frame_id == "eye" and stamp_ns(seen.mask) > asked_ns - 10**9
    assert mask_iou(np.reshape(seen.mask.data, (480, 640)) == 255, tote.true_mask(tote.BOOK)) > 0.85
    cloud, truth = read_cloud(seen.points), tote.true_points(tote.BOOK)
    in_map = np.stack([cloud["x"], -cloud["y"], -cloud["z"]], axis=1) + tote.CAMERA_AT
    assert len(cloud) == pytest.approx(len(truth), rel=0.15)
    assert (cKDTree(truth).query(in_map)[0] < 0.005).mean() > 0.95
    assert live.call(Observe, "scene/observe", id=999).status == "unknown_id"


def test_the_example_reads_both_masks_with_sensor_msgs_py(live):
    pytest.importorskip("sensor_msgs_py")
    remembered, now = example(live, "read_mask.py", "the book").stdout.splitlines()
    middle = np.median(tote.true_points(tote.BOOK), axis=0)
    assert list(map(float, remembered.split()[4:7])) == pytest.approx(middle, abs=0.03)
    assert float(now.split()[6]) == pytest.approx(tote.CAMERA_AT[2] - middle[2], abs=0.01)


def test_objects_are_published_as_detections(live):
    kinds = pytest.importorskip("vision_msgs.msg")

    def books_in(array):
        return [own for own in array.detections if own.id == str(live.book.id)]

    (book,) = books_in(live.receive(kinds.Detection3DArray, "scene/detections", books_in))
    assert (book.header.frame_id, book.results[0].hypothesis.class_id) == ("map", "book")
    position, middle = book.bbox.center.position, np.median(tote.true_points(tote.BOOK), axis=0)
    assert (position.x, position.y, position.z) == pytest.approx(middle, abs=0.04)


def test_parameters_are_described_and_a_change_is_checked(live):
    (described,) = live.call(
        DescribeParameters, "reasoner/describe_parameters", names=["reach_m"]
    ).descriptors
    assert (
        described.description and described.additional_constraints == "a number, from 0.1 to 10.0"
    )
    for value, cause in ((-1.0, "from 0.1 to"), ("far", "a number"), (2.0, "read on configure")):
        change = [Parameter("reach_m", value=value).to_parameter_msg()]
        (result,) = live.call(SetParameters, "reasoner/set_parameters", parameters=change).results
        assert not result.successful and cause in result.reason


def test_while_paused_nothing_is_mapped_and_what_is_out_of_view_is_not_visible(live):
    assert "paused" in command(live, "pause").stdout
    keyframes = live.health("mapper: mapping", DiagnosticStatus.WARN, "paused")["keyframes"]
    live.camera.offset_m = (3, 0, 0)
    live.wait_for(lambda: live.call(Observe, "scene/observe", id=live.book.id).status != "visible")
    for _ in range(4):
        assert live.call(Observe, "scene/observe", id=live.book.id).status == "not_visible"
    later = live.health("mapper: mapping", DiagnosticStatus.WARN)["keyframes"]
    assert int(later) <= int(keyframes) + 1  # that which was under way
    live.camera.offset_m = (0, 0, 0)
    live.wait_for(lambda: live.call(Observe, "scene/observe", id=live.book.id).status == "visible")
    assert live.call(Trigger, "scene/resume").success
    live.health("mapper: mapping", DiagnosticStatus.OK)


def test_corrections_are_answered_from_and_are_on_disk_at_once(live):
    key, path = live.book.id, live.folder / "scenes/day.scene"
    assert command(live, "name", key, "Anna's jokes").returncode == 0
    assert load_scene(path).get(key).name == "Anna's jokes"
    assert live.call(TeachClass, "scene/teach", id=key, label="Manual").success
    room = live.receive(SceneObjectArray, "scene/objects", lambda own: own.objects[0].room)
    assert live.call(NameRoom, "scene/name_room", room=room.objects[0].room, name="Bay 3").success
    live.wait_for(
        lambda: live.ask("which room is the manual in?").answer.short_answer == "Bay 3", 30
    )
    (found,) = json.loads(command(live, "ask", "find annas jokes", "--json").stdout)["objects"]
    assert (found["id"], found["label"], found["name"]) == (key, "manual", "Anna's jokes")

    refused = live.call(NameObject, "scene/name_object", id=999, name="x")
    assert (refused.success, refused.message) == (False, "There is no object 999.")
    on_file = live.run(Path(sys.executable).with_name("scene-llm"), "forget", path, key)
    assert on_file.returncode == 2 and "A mapper is saving to" in on_file.stderr

    assert live.call(ForgetObject, "scene/forget", id=key).success
    assert load_scene(path).get(key) is None
    live.receive(MarkerArray, "scene/answer/markers", lambda array: len(array.markers) == 1)
    listed = json.loads(command(live, "objects", "--json").stdout)["objects"]
    assert key not in [row["id"] for row in listed]


def test_a_thing_in_plain_view_is_looked_for_before_it_is_denied(live):
    live.camera.is_covered = True
    covered_ns = live.camera.now_ns
    live.receive(Image, "scene/overlay", lambda image: stamp_ns(image) > covered_ns, qos=1)
    assert live.call(Trigger, "scene/reset").success
    live.wait_for(lambda: live.ask("is there a first aid kit?").answer.short_answer == "no")
    live.camera.is_covered = False
    shown_ns = live.camera.now_ns
    live.receive(Image, "color", lambda image: stamp_ns(image) > shown_ns, qos=1)
    assert live.ask("is there a first aid kit?").answer.short_answer == "yes"
    health = live.health("mapper: mapping", DiagnosticStatus.OK)
    assert health["dropped_views"] == "0" and {"waiting_views", "behind_s"} <= health.keys()


def test_the_example_drives_to_the_robots_side_of_a_wall_that_only_the_grid_has(live):
    live.camera.is_on = False
    (live.folder / "scenes/study.json").write_text(json.dumps({"objects": study.ROWS}))
    assert live.call(NamedScene, "scene/load", name="study.json").success
    cells = np.zeros((120, 60), np.int8)  # turned a quarter, so that its rows run along -x
    cells[60] = 100  # a wall at x = 0, through the table
    grid = OccupancyGrid(header=conversions.header_message("map", 0), data=cells.ravel().tolist())
    grid.info.height, grid.info.width, grid.info.resolution = *cells.shape, 0.1
    grid.info.origin = conversions.pose_message((6, -3, 0, math.pi / 2))
    live.node.create_publisher(OccupancyGrid, "map", LATCHED).publish(grid)
    base = np.eye(4)
    base[:2, 3] = -3, -1
    link = conversions.link_message("map", "base_link", base, 0)
    live.node.create_publisher(TFMessage, "tf_static", LATCHED).publish(
        TFMessage(transforms=[link])
    )
    live.wait_for(lambda: [o for o in live.ask("the couch").answer.objects if not o.approach], 60)

    goals = []
    live.node.create_subscription(PoseStamped, "goal_pose", goals.append, 1)
    assert example(live, "ask_and_drive.py", "the couch").returncode == 1
    assert "<OBJ014>" in example(live, "ask_and_drive.py", "the white mug").stdout
    (goal,) = live.wait_for(lambda: goals, 30)
    x, y, turn = goal.pose.position.x, goal.pose.position.y, goal.pose.orientation
    assert goal.header.frame_id == "map" and math.dist((x, y), (-0.6, 0.1)) < 1.07
    assert x < -0.3 and math.hypot(max(-0.8 - x, 0), max(abs(y) - 0.4, 0)) >= 0.3
    assert 2 * math.atan2(turn.z, turn.w) == pytest.approx(math.atan2(0.1 - y, -0.6 - x), abs=0.01)

    (live.folder / "typed").write_text("the couch\n\nwhat colour is it?\n")
    with (live.folder / "typed").open() as typed:
        assert "The couch <OBJ050> is green." in command(live, "ask", stdin=typed).stdout
