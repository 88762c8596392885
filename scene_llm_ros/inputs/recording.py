"""Opening whatever a user names as a recording.

The readers of bags, scans and videos are large, so each is imported only for its own kind of file.
"""

from collections.abc import Callable
from pathlib import Path

from scene_llm_ros.errors import InputError
from scene_llm_ros.files import read_bytes
from scene_llm_ros.inputs.folders import numbered, pairs, tum
from scene_llm_ros.inputs.folders.sequence import Folder
from scene_llm_ros.inputs.pictures import is_picture, open_pictures, pictures_in
from scene_llm_ros.inputs.source import Recording
from scene_llm_ros.inputs.tracked import Tracked
from scene_llm_ros.inputs.upright import AUTO, Upright
from scene_llm_ros.settings import CameraSettings, RecordingSettings

BAG_SUFFIXES = (".bag", ".db3", ".mcap")
SCAN_SUFFIXES = (".glb", ".pcd", ".ply")
# For each layout: a file that identifies it, its reader, and its up axis.
LAYOUTS: tuple[tuple[str, Callable[[Folder], Recording], str], ...] = (
    ("rgb.txt", tum.open_tum, ""),
    ("depth.txt", tum.open_tum, ""),
    ("color/../intrinsic/intrinsic_color.txt", numbered.open_scannet, ""),
    ("color/../intrinsic*_color.txt", numbered.open_scannet, ""),
    ("results/frame[0-9]*", numbered.open_replica, ""),
    ("frame-[0-9]*.depth.png", numbered.open_seven_scenes, AUTO),
)
KINDS = "a bag, a folder of colour and depth pictures, a scan, a video or images"
UNREAD = {
    ".sens": "Export its frames with ScanNet's SensReader, and give that folder.",
    ".svo": "Play it through the ZED driver, or record a bag of that.",
    ".svo2": "Play it through the ZED driver, or record a bag of that.",
    ".active": "Its recording was cut off. Run rosbag reindex on it, and end its name in .bag.",
} | dict.fromkeys((".obj", ".gltf", ".stl", ".las", ".laz", ".e57"), "Save it as PLY, PCD or GLB.")


def open_recording(
    path: str | Path,
    settings: RecordingSettings | None = None,
    camera: CameraSettings | None = None,
) -> Recording:
    """The frames of a recording, in the order of time."""
    path, settings = Path(path).expanduser(), settings or RecordingSettings()
    camera = camera or CameraSettings()
    if not path.exists():
        raise InputError(f"{path} does not exist.")
    if not path.is_dir() and not path.is_file():
        raise InputError(f"{path} is a device or a pipe. Publish a camera on a topic instead.")
    if path.is_file():
        read_bytes(path, 1)  # fail here, since each library hides a permission error in its own way
    if _is_bag(path):
        from scene_llm_ros.inputs.bags.recording import BagRecording, BagVideo

        _refuse(path, settings, "fps", "calibration")
        if camera.video_topic:
            return BagVideo(path, camera.video_topic)
        return _placed(BagRecording(path, camera), settings.up)
    _refuse(path, camera, "ignored_volumes")
    return (
        _open_folder(Folder(path, settings, camera))
        if path.is_dir()
        else _open_file(path, settings, camera)
    )


def _is_bag(path: Path) -> bool:
    if path.is_file():
        return path.suffix.lower() in BAG_SUFFIXES
    return any(any(path.glob(f"*{suffix}*")) for suffix in (".db3", ".mcap")) and not any(
        any(path.glob(sign)) for sign, _, _ in LAYOUTS
    )


def _open_file(path: Path, settings: RecordingSettings, camera: CameraSettings) -> Recording:
    suffix = path.suffix.lower()
    _refuse(path, settings, "fps", "calibration")
    if suffix in UNREAD:
        raise InputError(f"{path} is in a format that is not read. {UNREAD[suffix]}")
    if suffix in SCAN_SUFFIXES:
        from scene_llm_ros.inputs.scans.recording import ScanRecording

        return ScanRecording(path, settings.up, camera.units_per_metre)
    _refuse(path, settings, "up")
    if is_picture(path):
        return open_pictures([path], None)
    from scene_llm_ros.inputs.video import VideoFile

    return VideoFile(path)


def _open_folder(folder: Folder) -> Recording:
    path, settings = folder.path, folder.settings
    for sign, reader, up in LAYOUTS:
        if any(path.glob(sign)):
            return _placed(reader(folder), settings.up, up)
    if pairs.has_depth(path):
        return _placed(tum.open_tum(folder), settings.up)
    if pictures := pictures_in(path):
        _refuse(path, settings, "up", "calibration")
        return open_pictures(pictures, settings.fps or None)
    inside = {
        found.relative_to(path).parts[0]
        for sign, _, _ in LAYOUTS
        for found in path.glob(f"*/{sign}")
    }
    inside |= {
        found.name
        for found in path.glob("*")
        if _is_bag(found) or found.suffix in SCAN_SUFFIXES or pairs.has_depth(found)
    }
    if inside:
        raise InputError(f"{path} holds recordings. Give one: {', '.join(sorted(inside)[:8])}.")
    raise InputError(f"{path} is not a recording. Give {KINDS}.")


def _placed(source: Recording, up: str, usual_up: str = "") -> Recording:
    return Upright(source, up or usual_up) if source.has_poses else Tracked(source, up)


def _refuse(path: Path, settings: RecordingSettings | CameraSettings, *names: str) -> None:
    """Rejects a setting that would have no effect, since it is probably a misunderstanding."""
    for name in names:
        if getattr(settings, name):
            raise InputError(f"{name} does not apply to a recording such as {path}.")
