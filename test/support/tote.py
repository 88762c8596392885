"""imgviz's real RGB-D frame: a tote of goods from above, with its published instance masks."""

from dataclasses import replace
from functools import cache

import cv2
import imgviz
import numpy as np
import yaml

from scene_llm_ros.api import Camera, Frame

CAMERA_AT = (2.0, -1.0, 1.3)
BOOK, SCISSORS = "laugh_out_loud_jokes", "fiskars_scissors"


@cache
def data():
    return imgviz.data.arc2017()


def depth_m():
    depth = data()["depth"]
    return np.where(depth < 10, depth, 0).astype(np.float32)  # a few readings are wild


def frame(stamp_ns=0):
    pose = np.diag([1.0, -1.0, -1.0, 1.0])  # looking straight down
    pose[:3, 3] = CAMERA_AT
    camera = Camera.from_matrix(640, 480, data()["camera_info"]["K"])
    return Frame(stamp_ns, data()["rgb"], depth_m(), camera, pose)


def mirrored(stamp_ns=0):
    """Another place, and a hard one to tell: the same goods in a layout that no turn gives."""
    own = frame(stamp_ns)
    return replace(own, rgb=own.rgb[:, ::-1].copy(), depth_m=own.depth_m[:, ::-1].copy())


def true_mask(name):
    names = [data()["class_names"][label] for label in data()["labels"]]
    return data()["masks"][names.index(name)] == 1


def true_points(name):
    """Worked out here, and not by the product's own geometry."""
    fx, _, cx, _, fy, cy, *_ = data()["camera_info"]["K"]
    rows, columns = np.nonzero(true_mask(name) & (depth_m() > 0))
    z = depth_m()[rows, columns]
    return np.stack([(columns - cx) * z / fx, -(rows - cy) * z / fy, -z], axis=1) + CAMERA_AT


def write_recording(folder, count=6, period_s=0.5):
    """The frame, repeated, in the TUM layout."""
    folder.mkdir(parents=True, exist_ok=True)
    cv2.imwrite(str(folder / "color.png"), data()["rgb"][..., ::-1])
    cv2.imwrite(str(folder / "depth.png"), np.rint(depth_m() * 5000).astype(np.uint16))
    pose = "{} {} {} 1 0 0 0".format(*CAMERA_AT)
    for name, rest in (("rgb", "color.png"), ("depth", "depth.png"), ("groundtruth", pose)):
        lines = [f"{1700000000 + index * period_s:.6f} {rest}\n" for index in range(count)]
        (folder / f"{name}.txt").write_text("# a comment\n" + "".join(lines))
    matrix = {"data": data()["camera_info"]["K"]}
    info = {"image_width": 640, "image_height": 480, "camera_matrix": matrix}
    (folder / "camera_info.yaml").write_text(yaml.safe_dump(info))
    return folder
