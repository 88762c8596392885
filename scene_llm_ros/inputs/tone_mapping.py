"""HDR video, as phones record it, in the ordinary colours that the networks were trained on.

The curves are those of ITU-R BT.2100, and the level of white is that of BT.2408.
"""

import cv2
import numpy as np

PQ, HLG = 16, 18  # the transfer characteristics of ITU-T H.273, which FFmpeg uses too
BT709_FROM_BT2020 = np.array(
    [[1.6605, -0.5876, -0.0728], [-0.1246, 1.1329, -0.0083], [-0.0182, -0.1006, 1.1187]]
)
GAMMA = 2.2


def _hlg_light(signal: np.ndarray) -> np.ndarray:
    bright = (np.exp((signal - 0.55991073) / 0.17883277) + 0.28466892) / 12
    return np.where(signal <= 0.5, signal**2 / 3, bright)


def _pq_light(signal: np.ndarray) -> np.ndarray:
    root = signal ** (1 / 78.84375)
    return (np.maximum(root - 0.8359375, 0) / (18.8515625 - 18.6875 * root)) ** (16384 / 2610)


LIGHT = {
    transfer: (curve(np.arange(256) / 255) / curve(np.array(white))).astype(np.float32)
    for transfer, curve, white in ((HLG, _hlg_light, 0.75), (PQ, _pq_light, 0.58))
}
"""The linear light of each 8-bit level, relative to reference white."""


def tone_mapped(rgb: np.ndarray, transfer: int) -> np.ndarray:
    """What is brighter than white keeps its hue. A picture that is not HDR is left as it is."""
    if transfer not in LIGHT:
        return rgb
    light = np.maximum(cv2.transform(cv2.LUT(rgb, LIGHT[transfer]), BT709_FROM_BT2020), 0)
    light /= np.maximum(np.maximum.reduce(cv2.split(light)), 1)[..., None]
    return cv2.convertScaleAbs(cv2.pow(light, 1 / GAMMA), alpha=255)
