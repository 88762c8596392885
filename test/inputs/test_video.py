import struct
import wave

import av
import cv2
import numpy as np
import pytest

from scene_llm_ros.api import (
    InputError,
    RecordingSettings,
    SettingsError,
    VideoFrame,
    open_recording,
)
from support.clips import write_video

NOISE = list(np.random.default_rng(0).integers(0, 255, (40, 48, 64, 3), np.uint8))


def red_corner():
    rgb = np.zeros((48, 64, 3), np.uint8)
    rgb[:16, :16, 0] = 255
    return rgb


def test_frames_keep_their_own_uneven_times(tmp_path):
    times_ms = [0, 33, 70, 400, 433]
    recording = open_recording(write_video(tmp_path / "a 100%d.mp4", NOISE[:5], times_ms))
    frames = list(recording)
    assert [frame.stamp_ns for frame in frames] == [ms * 10**6 for ms in times_ms]
    assert len(recording) == 5 and isinstance(frames[0], VideoFrame)


@pytest.mark.parametrize(
    ("matrix", "shape", "corner"),
    [
        ((1, 0, 0, 1), (48, 64), (0, 0)),
        ((0, 1, -1, 0), (64, 48), (0, -1)),  # a phone held upright: a quarter turn clockwise
        ((-1, 0, 0, -1), (48, 64), (-1, -1)),
        ((0, -1, 1, 0), (64, 48), (-1, 0)),
        ((-1, 0, 0, 1), (48, 64), (0, -1)),  # mirrored
        ((0, 1, 1, 0), (64, 48), (0, 0)),
        ((0, -1, -1, 0), (64, 48), (-1, -1)),
    ],
)
def test_a_phone_video_is_turned_upright(tmp_path, matrix, shape, corner):
    path = write_video(tmp_path / "phone.mp4", [red_corner()] * 2)
    data = bytearray(path.read_bytes())
    a, b, c, d = (value << 16 for value in matrix)  # as in ISO 14496-12's track header
    struct.pack_into(">5i", data, data.index(b"tkhd") + 44, a, b, 0, c, d)
    path.write_bytes(data)
    rgb = next(iter(open_recording(path))).rgb
    assert rgb.shape[:2] == shape
    assert rgb[corner] == pytest.approx((255, 0, 0), abs=12)


@pytest.mark.parametrize(
    ("transfer", "signal", "expected"),
    [
        (18, (0.75, 0.75, 0.75), (255, 255, 255)),  # BT.2408's levels for white and a grey card
        (18, (0.38, 0.38, 0.38), (118, 118, 118)),
        (16, (0.58, 0.58, 0.58), (255, 255, 255)),
        (18, (0.655, 0.463, 0.238), (240, 130, 60)),  # an orange, which reads as brown if left
        (18, (1.0, 1.0, 1.0), (255, 255, 255)),
    ],
)
def test_hdr_video_has_its_true_colours(tmp_path, transfer, signal, expected):
    luma = np.dot(signal, (0.2627, 0.678, 0.0593))
    blue, red = (signal[2] - luma) / 1.8814, (signal[0] - luma) / 1.4746
    planes = np.rint([16 + 219 * luma, 128 + 224 * blue, 128 + 224 * red]).astype(np.uint8)
    with av.open(str(tmp_path / "hdr.mp4"), "w") as container:
        stream = container.add_stream("libx264", rate=10, options={"qp": "0"})
        stream.height, stream.width, stream.pix_fmt = 48, 64, "yuv444p"
        codec = stream.codec_context
        codec.color_trc, codec.color_primaries, codec.colorspace = transfer, 9, 9
        picture = np.tile(planes[:, None, None], (1, 48, 64))
        container.mux(stream.encode(av.VideoFrame.from_ndarray(picture, format="yuv444p")))
        container.mux(stream.encode(None))
    (frame,) = open_recording(tmp_path / "hdr.mp4")
    assert frame.rgb[24, 32].tolist() == pytest.approx(expected, abs=6)


@pytest.mark.parametrize(("name", "options"), [("a.mkv", {}), ("a.mp4", {"movflags": "faststart"})])
def test_a_cut_off_video_keeps_the_frames_that_it_has(tmp_path, caplog, name, options):
    path = write_video(tmp_path / name, NOISE, **options)
    assert len(list(open_recording(path))) == 40 and not caplog.text
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])
    assert 14 <= len(list(open_recording(path))) <= 21
    assert "is cut off after" in caplog.text and "of 4.0 s" in caplog.text


def test_what_cannot_be_read_is_refused_by_its_cause(tmp_path):
    whole = write_video(tmp_path / "whole.mp4", NOISE).read_bytes()
    early = write_video(tmp_path / "early.mp4", NOISE, movflags="faststart").read_bytes()
    with wave.open(str(tmp_path / "sound.wav"), "wb") as sound:
        sound.setparams((1, 2, 8000, 0, "NONE", ""))
        sound.writeframes(bytes(16000))
    playlist = b"ffconcat version 1.0\nfile whole.mp4\n"
    for name, data, cause in [
        ("empty.mp4", b"", "is empty"),
        ("text.mp4", b"not a video at all\n" * 50, "is not a video"),
        ("notes.txt", b"not a video at all\n" * 500, "is not a video"),
        ("list.ffconcat", playlist, "is not a video"),
        ("cut.mp4", whole[: len(whole) // 2], "cut off before its index"),
        ("bare.mp4", early[: early.index(b"mdat") + 4], "has no frames"),
        ("sound.wav", (tmp_path / "sound.wav").read_bytes(), "no video track"),
    ]:
        (tmp_path / name).write_bytes(data)
        with pytest.raises(InputError, match=cause):
            list(open_recording(tmp_path / name))


def folder_of(folder, names):
    for shade, name in enumerate(names):
        cv2.imwrite(str(folder / name), np.full((8, 8, 3), shade, np.uint8))
    return folder


def test_images_are_in_the_order_of_their_numbers(tmp_path, caplog):
    folder_of(tmp_path, ["frame2.png", "frame10.PNG", "frame11.png"])
    for name in ("frame12.png", "._frame2.png", "notes.txt"):
        (tmp_path / name).write_text("damaged, hidden or no image")
    frames = list(open_recording(tmp_path, RecordingSettings(fps=2)))
    assert [(f.stamp_ns / 1e9, f.rgb[0, 0, 0]) for f in frames] == [(0, 0), (0.5, 1), (1, 2)]
    assert caplog.text.count("Skipping") == 1


def test_names_that_are_times_are_the_stamps(tmp_path):
    folder_of(tmp_path, ["999999999.95.png", "1700000000.000001.png"])
    stamps = [frame.stamp_ns for frame in open_recording(tmp_path)]
    assert stamps == [999999999_950000000, 1700000000_000001000]


@pytest.mark.parametrize("fps", [1e9, -1, float("nan")])
def test_an_impossible_rate_is_refused(tmp_path, fps):
    with pytest.raises(SettingsError, match="fps is"):
        open_recording(folder_of(tmp_path, ["1.png"]), RecordingSettings(fps=fps))
