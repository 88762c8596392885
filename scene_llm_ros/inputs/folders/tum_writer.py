"""Writing frames in the TUM RGB-D layout."""

from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

import cv2
import numpy as np
import yaml

from scene_llm_ros.geometry.poses import quaternion_of
from scene_llm_ros.inputs.folders.tum import UNITS_PER_METRE
from scene_llm_ros.sensors.frame import Frame


def write_tum(frames: Iterable[Frame], folder: Path) -> None:
    """Depth beyond the format's 13 m becomes no reading. The frames must share one camera."""
    lists = defaultdict[str, list[str]](list)
    for name in ("rgb", "depth"):
        (folder / name).mkdir(parents=True)
    for index, frame in enumerate(frames):
        stamp = "{}.{:09d}".format(*divmod(frame.stamp_ns, 10**9))
        units = np.rint(frame.depth_m * UNITS_PER_METRE)
        depth = np.where((units > 0) & (units < 2**16), units, 0).astype(np.uint16)
        for name, suffix, image in (
            ("rgb", ".jpg", frame.rgb[..., ::-1]),
            ("depth", ".png", depth),
        ):
            file_name = f"{name}/{index:06d}{suffix}"
            cv2.imencode(suffix, image)[1].tofile(folder / file_name)
            lists[name].append(f"{stamp} {file_name}\n")
        poses = {"groundtruth": frame.map_from_camera, "map_from_odom": frame.map_from_odom}
        for name, pose in poses.items():
            if pose is not None:
                numbers = " ".join(f"{value:.8f}" for value in (*pose[:3, 3], *quaternion_of(pose)))
                lists[name].append(f"{stamp} {numbers}\n")
        if index == 0:
            camera = frame.camera
            matrix = {"rows": 3, "cols": 3, "data": camera.matrix}
            info = {
                "image_width": camera.width,
                "image_height": camera.height,
                "camera_matrix": matrix,
            }
            (folder / "camera_info.yaml").write_text(yaml.safe_dump(info, default_flow_style=None))
    for name, lines in lists.items():
        (folder / f"{name}.txt").write_text("".join(lines))
