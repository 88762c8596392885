"""From a depth image's numbers to metres."""

import numpy as np

from scene_llm_ros.errors import InputError

# The range of an image's median depth; a wrong unit is off by a factor of 1,000.
PLAUSIBLE_M = 0.03, 100.0
MIN_SAMPLES = 50  # fewer readings may be noise


def in_metres(values: np.ndarray, units_per_metre: float = 0.0) -> np.ndarray:
    """(H, W) float32, with 0 where there is no reading (REP 117).

    With no `units_per_metre`, whole numbers are millimetres and the rest metres (REP 118).
    """
    if values.dtype.itemsize == 1:
        raise InputError(
            "Depth has 8 bits, so it is a picture of depth and not a measurement. Use the "
            "driver's 16-bit or float depth, raw or as compressedDepth, and never as JPEG."
        )
    if values.ndim != 2:
        raise InputError(f"Depth has {values.shape[2]} channels, and must have one.")
    units = units_per_metre or (1.0 if values.dtype.kind == "f" else 1000.0)
    depth_m = values.astype(np.float32) / np.float32(units)
    unread = ~np.isfinite(depth_m) | (depth_m < 0)
    if values.dtype.kind == "u":
        unread |= values == 2**16 - 1  # a Kinect's value for no reading, and any camera's overflow
    depth_m[unread] = 0
    _check_plausible(depth_m[::8, ::8], units)
    return depth_m


def _check_plausible(sample_m: np.ndarray, units: float) -> None:
    readings_m = sample_m[sample_m > 0]
    if len(readings_m) < MIN_SAMPLES:
        return
    median_m = float(np.median(readings_m))
    if not PLAUSIBLE_M[0] <= median_m <= PLAUSIBLE_M[1]:
        likely = min((1, 1000), key=lambda guess: abs(np.log(median_m * units / guess / 2)))
        raise InputError(
            f"Depth is in implausible units: at {units:g} to the metre, what is in view is "
            f"{median_m:.4g} m away. If it is in {'metres' if likely == 1 else 'millimetres'}, "
            f"set units_per_metre:={likely}."
        )
