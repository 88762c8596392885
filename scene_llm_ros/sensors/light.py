"""White balance and exposure correction for object colours."""

import numpy as np

SAMPLES = 5000
WHITEST_SHARE = 0.08  # the brightest share of a picture, which is assumed to be white or light grey
CLIPPED = 250  # a pixel with every channel above this has lost its tint
MAX_WARMTH = 0.22  # in log(red / mean). A stronger tint is the material's, not the light's
MAX_GREENNESS = 0.04  # lamps and daylight differ little on this axis
WHITE_LEVEL, MAX_GAIN = 215.0, 2.0
WARM, GREEN = np.array([1.0, 0.0, -1.0]), np.array([-0.5, 1.0, -0.5])


def white_gains(rgb: np.ndarray) -> np.ndarray:
    """For red, green and blue: what turns the whitest parts of a picture white."""
    step = max(round((rgb[..., 0].size / SAMPLES) ** 0.5), 1)
    pixels = rgb[::step, ::step].reshape(-1, 3)
    least = pixels.min(axis=1)
    unclipped = np.where(least < CLIPPED, least, 0)
    white = pixels[unclipped >= np.quantile(unclipped, 1 - WHITEST_SHARE)].mean(axis=0) + 1
    warmth, greenness = (np.log(white) @ axis / (axis @ axis) for axis in (WARM, GREEN))
    # With nothing white in view, such as over a wooden table, the estimate fades to none.
    trust = np.clip(
        3 - 2 * max(abs(warmth) / MAX_WARMTH, abs(greenness) / (2 * MAX_GREENNESS)), 0, 1
    )
    tint = trust * (warmth * WARM + np.clip(greenness, -MAX_GREENNESS, MAX_GREENNESS) * GREEN)
    brightest = np.quantile(pixels.max(axis=1), 0.98) + 1
    return np.exp(-tint) * np.clip(WHITE_LEVEL / brightest, 1, MAX_GAIN)


def balanced(colors: np.ndarray, gains: np.ndarray) -> np.ndarray:
    """uint8 colours, (..., 3), with the gains applied."""
    return np.minimum(colors * gains.astype(np.float32) + 0.5, 255).astype(np.uint8)
