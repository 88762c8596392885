"""The largest image that is taken, from any source."""

from scene_llm_ros.errors import InputError

MAX_PIXELS = 8192 * 4320
MAX_SIDE_PX = 2**14  # OpenCV cannot remap an image with sides twice this long
LIMIT_TEXT = "The most is 8K, which is 8192x4320 pixels."


def check_image_size(width: int, height: int, name: str) -> None:
    if width * height > MAX_PIXELS or max(width, height) > MAX_SIDE_PX:
        raise InputError(f"{name} is {width}x{height}. {LIMIT_TEXT}")
