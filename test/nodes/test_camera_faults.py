"""What the mapper says when its camera is wrong, in its log and on /diagnostics."""

import re
from dataclasses import replace
from itertools import count

import numpy as np
from diagnostic_msgs.msg import DiagnosticStatus

from support.cameras import frames
from support.driver import Driver, M
from training.data.forms import drivers
from training.data.forms.drivers import LINK, OPTICAL

COLOR, INFO = (f"/camera/camera/color/{name}" for name in ("image_raw", "camera_info"))
DEPTH = "/camera/camera/aligned_depth_to_color/image_raw"
FRAME = frames()[0].reduced(8.0)


def small(frame_id=OPTICAL, late_ns=0, pixels=None, encoding="32FC1", topics=(COLOR, INFO, DEPTH)):
    def driver(m, frame):
        header, late = (m.header(frame_id, frame.stamp_ns + own) for own in (0, late_ns))
        depth = m.image(late, frame.depth_m if pixels is None else pixels, encoding)
        made = m.image(header, frame.rgb, "rgb8"), m.info(header, frame.camera), depth
        return {topic: message for topic, message in zip(topics, made, strict=True) if topic}

    return driver


# The first two come first, since a calibration is not forgotten.
FAULTS = [
    (
        small(topics=("/head/color/image_raw", "", "/head/depth")),
        r"Nothing publishes colour on \S+/color/image_raw\. Similar topics: \S+/head/color/"
        r"image_raw.*color_topic:=TOPIC.*Nothing publishes depth",
    ),
    (small(topics=(COLOR, "", DEPTH)), r"Nothing publishes CameraInfo on \S+/color/camera_info"),
    (small("eye"), "does not connect the frames 'map' and 'eye'"),
    (small(LINK), f"'{LINK}', which is a body frame.*image_axes:=body"),
    (small(late_ns=3600 * 10**9), r"never pair: their stamps are 3\d\d\d\.\d+ s apart"),
    (small(pixels=1000 * FRAME.depth_m), "implausible units.*units_per_metre:=1000"),
    (small(pixels=FRAME.depth_m.astype(np.uint8), encoding="mono8"), "Depth has 8 bits"),
    (small(topics=(COLOR, INFO, "")), r"image_raw has a publisher, but no depth arrives"),
]


def test_each_fault_is_named_with_its_remedy_even_when_the_clock_stands_still(robot):
    robot.start("mapper", use_sim_time=True, point_prompts=0)
    robot.wait_for(lambda: "Ready" in robot.log("mapper"))
    publisher, stamps, playing = Driver(robot.node), count(10**9, 10**8), [FAULTS[0][0]]

    def publish():
        frame = replace(FRAME, stamp_ns=next(stamps))
        publisher.publish(drivers.records(M, playing[-1], [frame]))

    robot.node.create_timer(0.1, publish)
    for driver, pattern in FAULTS:
        playing.append(driver)
        robot.health("mapper: camera", DiagnosticStatus.ERROR, pattern)
        assert re.search(pattern, robot.log("mapper"))
    playing.append(small())
    assert (
        robot.health("mapper: camera", DiagnosticStatus.OK)["depth_topic"]
        == robot.namespace + DEPTH
    )
    assert "The camera works again" in robot.log("mapper")
    assert "scene/overlay" not in robot.log("mapper")
    assert "Traceback" not in robot.log("mapper")
