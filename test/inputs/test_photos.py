import numpy as np
import pytest
from PIL import Image

from scene_llm_ros.api import InputError, RecordingSettings, open_recording
from scene_llm_ros.sensors.video_frame import Photo
from support import tote

RGB = tote.data()["rgb"]
PAN = [RGB[100:340, left : left + 320] for left in range(0, 60, 12)]
APART = [RGB[:240, :320], RGB[240:, 320:], RGB[:240, 320:], RGB[240:, :320]]


def saved(folder, pictures, exif=b""):
    for index, rgb in enumerate(pictures):
        Image.fromarray(rgb).save(folder / f"IMG_{index:04d}.JPG", exif=exif)
    return folder


def are_photos(*arguments):
    (kind,) = {isinstance(frame, Photo) for frame in open_recording(*arguments)}
    return kind


def test_a_photo_is_turned_as_the_phone_was_held(tmp_path):
    exif = Image.Exif()
    exif[0x0112] = 6  # the stored picture's left side is the top
    (photo,) = open_recording(saved(tmp_path, [np.rot90(RGB)], exif) / "IMG_0000.JPG")
    assert isinstance(photo, Photo) and np.abs(photo.rgb.astype(int) - RGB).mean() < 4


@pytest.mark.parametrize(
    ("pictures", "expected"), [(PAN, False), (APART, True), ([*PAN, RGB], True), (PAN[:1], True)]
)
def test_a_folder_is_a_video_only_if_its_pictures_follow_on(tmp_path, pictures, expected):
    assert are_photos(saved(tmp_path, pictures)) == expected


def test_what_a_camera_exposed_singly_is_a_photo(tmp_path):
    exif = Image.Exif()
    exif[0x8769] = {0x829A: 0.01}
    assert are_photos(saved(tmp_path, PAN, exif))


def test_a_rate_makes_any_folder_a_video(tmp_path):
    assert not are_photos(saved(tmp_path, APART), RecordingSettings(fps=2))


@pytest.mark.parametrize(("name", "cause"), [("a.jpg", "is damaged"), ("a.HEIC", "as JPEG")])
def test_a_photo_that_cannot_be_read_is_refused_by_its_cause(tmp_path, name, cause):
    (tmp_path / name).write_bytes(b"not a picture")
    with pytest.raises(InputError, match=cause):
        list(open_recording(tmp_path / name))
