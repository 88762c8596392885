"""The nodes as separate processes, with real models, through real DDS."""

import signal
import time

import numpy as np
import pytest
from geometry_msgs.msg import PoseStamped
from lifecycle_msgs.msg import Transition
from lifecycle_msgs.srv import ChangeState
from rclpy.qos import qos_profile_sensor_data
from scene_llm_ros.msg import Answer, SceneObjectArray
from scene_llm_ros.srv import NamedScene
from scipy.spatial import cKDTree
from sensor_msgs.msg import CameraInfo, Image, PointCloud2
from std_srvs.srv import Trigger
from tf2_msgs.msg import TFMessage
from visualization_msgs.msg import Marker, MarkerArray

from scene_llm_ros.api import load_scene
from scene_llm_ros.mapping.live.loop import QUIET_S
from scene_llm_ros.nodes import conversions
from support import tote
from support.ros import LATCHED, read_cloud


def xyz(point):
    return point.x, point.y, point.z


def test_a_played_recording_can_be_asked_about_by_a_late_reasoner(
    robot, tote_recording, tote_scene, tmp_path
):
    player = robot.start("player", input=tote_recording)
    robot.start("mapper", scene_dir=tmp_path / "scenes")
    robot.wait_for(lambda: "Ready" in robot.log("mapper"))
    robot.receive(
        CameraInfo, "camera/camera/color/camera_info", lambda info: info.header.stamp.nanosec, qos=9
    )
    player.send_signal(signal.SIGSTOP)  # a stall is not the recording's end, and changes no object
    time.sleep(2 * QUIET_S)
    player.send_signal(signal.SIGCONT)
    robot.wait_for(lambda: player.poll() == 0)
    assert "Finished playing 6 frames" in robot.log("player")
    robot.start("reasoner")

    reply = robot.answered("Where is the book?", with_masks=True)
    (book,), truth = reply.answer.objects, tote.true_points(tote.BOOK)
    assert [book.id] == [entry.id for entry in tote_scene.objects if entry.label == "book"]
    assert f"<OBJ{book.id:03d}>" in reply.answer.answer
    assert xyz(book.center) == pytest.approx(np.median(truth, axis=0), abs=0.04)
    assert robot.receive(Answer, "scene/answer") == reply.answer

    masks = robot.receive(PointCloud2, "scene/answer/masks")
    assert (masks.header, masks.data) == (reply.answer.header, reply.masks.data)
    cloud = read_cloud(masks)
    points = np.stack([cloud[axis] for axis in "xyz"], axis=1)
    assert (masks.header.frame_id, set(cloud["object_id"])) == ("map", {book.id})
    assert (cKDTree(truth).query(points)[0] < 0.02).mean() > 0.9
    assert (cKDTree(points).query(truth)[0] < 0.02).mean() > 0.8
    blue, _, red, _ = np.median(cloud["rgb"].copy().view(np.uint8).reshape(-1, 4), axis=0)
    assert red > blue + 80  # its cover is orange

    clear, outline, label = robot.receive(MarkerArray, "scene/answer/markers").markers
    assert (clear.action, outline.id, label.text) == (Marker.DELETEALL, book.id, f"{book.id} book")
    corners = np.array([xyz(point) for point in outline.points])
    assert corners.min(axis=0)[:2] == pytest.approx(np.quantile(truth, 0.01, axis=0)[:2], abs=0.03)
    assert corners.max(axis=0)[:2] == pytest.approx(np.quantile(truth, 0.99, axis=0)[:2], abs=0.03)

    ids = {entry.id for entry in tote_scene.objects}
    robot.receive(
        SceneObjectArray,
        "scene/objects",
        lambda index: {entry.id for entry in index.objects} == ids,
    )
    markers = robot.receive(
        MarkerArray, "scene/markers", lambda array: len(array.markers) == 2 * len(ids) + 1
    ).markers
    assert len({(marker.ns, marker.id) for marker in markers}) == len(markers)
    assert ids <= set(read_cloud(robot.receive(PointCloud2, "scene/cloud"))["object_id"])

    assert robot.ask("the book").masks.width == 0
    assert robot.ask("the piano").answer.status == Answer.NOT_FOUND
    assert robot.receive(PointCloud2, "scene/answer/masks").width == 0

    assert not robot.call(NamedScene, "scene/save", name="../escape").success
    assert robot.call(NamedScene, "scene/save", name="monday").success
    assert robot.answered("the book").answer.objects
    assert robot.call(Trigger, "scene/reset").success
    for topic in ("scene/markers", "scene/answer/markers"):
        robot.receive(MarkerArray, topic, lambda array: len(array.markers) == 1)
    robot.receive(PointCloud2, "scene/answer/masks", lambda cloud: cloud.width == 0)
    robot.answered("the book", Answer.NOT_READY)
    assert "No such file" in robot.call(NamedScene, "scene/load", name="tuesday").message
    assert robot.call(NamedScene, "scene/load", name="monday").success
    assert robot.answered("the book").answer.objects[0].id == book.id

    for name in ("mapper", "reasoner"):
        assert robot.stop(name) == 0
        assert "Traceback" not in robot.log(name)


def test_the_next_run_resumes_what_was_saved_on_exit(robot, tote_recording, tote_scene, tmp_path):
    def run(**parameters):
        robot.start("player", input=tote_recording)
        robot.start("mapper", scene="day", autosave_s=3600, **parameters)
        robot.wait_for(lambda: robot.processes["player"].poll() == 0)
        assert robot.stop("mapper") == 0
        return load_scene(tmp_path / "scenes/day.scene")

    first = run()
    second = run()
    assert "so it is resumed" in robot.log("mapper") and second.revision > first.revision
    books = [[e.id for e in scene.objects if e.label == "book"] for scene in (first, second)]
    assert books[0] == books[1] != []
    assert load_scene(tmp_path / "scenes/day.1.scene").revision == first.revision

    (tmp_path / "scenes/day.scene").write_bytes(b"SQLite format 3\0 and no more")
    assert robot.start("mapper", scene="day").wait(120) == 2
    assert "day.scene is damaged" in robot.log("mapper")


def test_a_best_effort_camera_with_bgra_and_millimetres_is_mapped(robot):
    robot.start("reasoner")
    early = robot.ask("the book").answer
    assert (early.status, early.objects) == (Answer.NOT_READY, []) and "No frame" in early.answer
    assert robot.ask("").answer.status == Answer.BAD_REQUEST
    robot.start("mapper", color_topic="color", depth_topic="depth", camera_info_topic="info")
    robot.wait_for(lambda: f"publishes colour on {robot.namespace}/color" in robot.log("mapper"))

    frame, node = tote.frame(), robot.node
    bgra = np.dstack([frame.rgb[..., ::-1], np.full((480, 640), 255, np.uint8)])
    millimetres = np.rint(frame.depth_m * 1000).astype(np.uint16)
    color, depth, info = (
        node.create_publisher(kind, topic, qos_profile_sensor_data)
        for kind, topic in ((Image, "color"), (Image, "depth"), (CameraInfo, "info"))
    )

    def publish():
        header = conversions.header_message("eye", node.get_clock().now().nanoseconds)
        color.publish(conversions.image_message(bgra, "bgra8", header))
        depth.publish(conversions.image_message(millimetres, "16UC1", header))
        info.publish(conversions.camera_info_message(frame.camera, header))

    node.create_timer(1 / 15, publish)
    robot.wait_for(lambda: "does not connect the frames 'map' and 'eye'" in robot.log("mapper"), 60)
    link = conversions.link_message("map", "eye", frame.map_from_camera, 0)
    node.create_publisher(TFMessage, "/tf_static", LATCHED).publish(TFMessage(transforms=[link]))

    (book,) = robot.answered("the book nearest to me").answer.objects
    assert xyz(book.center) == pytest.approx(
        np.median(tote.true_points(tote.BOOK), axis=0), abs=0.04
    )
    inside = tote.true_mask(tote.BOOK)
    robot.receive(
        Image,
        "scene/overlay",
        lambda image: (
            (np.reshape(image.data, (480, 640, 3)) != frame.rgb).any(axis=-1)[inside].mean() > 0.7
        ),
        qos=1,
    )


def test_a_lifecycle_manager_can_drive_the_nodes_over_an_object_list(robot, study_file):
    def change(node, transition):
        return robot.call(
            ChangeState, f"{node}/change_state", transition=Transition(id=transition)
        ).success

    robot.start("mapper", autostart=False, scene_dir=study_file.parent, max_depth_m=4)
    robot.start("reasoner")
    assert change("mapper", Transition.TRANSITION_CONFIGURE)
    assert change("mapper", Transition.TRANSITION_ACTIVATE)
    assert robot.call(NamedScene, "scene/load", name=study_file.name).success
    assert robot.answered("how many mugs?").answer.short_answer == "3"
    for node in ("mapper", "reasoner"):
        assert change(node, Transition.TRANSITION_DEACTIVATE)
        assert change(node, Transition.TRANSITION_ACTIVATE)

    viewpoint = PoseStamped(header=conversions.header_message("map", 0))
    viewpoint.pose.position.x, viewpoint.pose.position.y = -3.0, 1.0
    assert robot.answered("the nearest chair", viewpoint=viewpoint).answer.objects[0].id == 31
    viewpoint.header.frame_id = "nowhere"
    assert "'nowhere'" in robot.answered("chair", "bad_request", viewpoint=viewpoint).answer.answer
    assert change("mapper", Transition.TRANSITION_DEACTIVATE)
    assert change("mapper", Transition.TRANSITION_CLEANUP)


@pytest.mark.parametrize(
    ("node", "parameters", "cause"),
    [
        ("player", {"input": "/no/such/folder"}, "does not exist"),
        ("mapper", {"detector": "/no/such/model"}, "does not exist"),
        ("mapper", {"point_prompts": "many"}, "point_prompts is 'many'"),
        ("reasoner", {"backend": "abacus"}, "choose from auto"),
    ],
)
def test_a_node_that_cannot_start_says_why_and_exits(robot, node, parameters, cause):
    assert robot.start(node, **parameters).wait(120) == 2
    assert cause in robot.log(node) and "Traceback" not in robot.log(node)
