"""A noise model of a consumer depth camera."""

import cv2
import numpy as np

COLOR_LEVELS = 3.0
DEPTH_SIGMA_PER_M2 = 0.002  # stereo error grows with the square of range: 8 mm at 2 m
SPECKLE_PX = 4  # errors are shared by neighbouring pixels
EDGE_JUMP_M = 0.08
EDGE_DROPOUT = 0.6
RANGE_M = (0.25, 8.0)


def with_noise(
    rgb: np.ndarray, depth_m: np.ndarray, random: np.random.Generator
) -> tuple[np.ndarray, np.ndarray]:
    height, width = depth_m.shape
    grain = COLOR_LEVELS * random.standard_normal(rgb.shape, np.float32)
    speckle = random.standard_normal((height // SPECKLE_PX, width // SPECKLE_PX), np.float32)
    speckle = cv2.resize(speckle, (width, height))
    noisy_m = depth_m + DEPTH_SIGMA_PER_M2 * depth_m**2 * speckle / speckle.std()
    edges = cv2.morphologyEx(depth_m, cv2.MORPH_GRADIENT, np.ones((3, 3), np.uint8)) > EDGE_JUMP_M
    lost = edges & (random.random(depth_m.shape) < EDGE_DROPOUT)
    lost |= (depth_m < RANGE_M[0]) | (depth_m > RANGE_M[1])
    return np.clip(rgb + grain, 0, 255).astype(np.uint8), np.where(lost, 0, noisy_m)
