"""Spoiling clean scans in the ways that the mapper's voxels are spoiled."""

import numpy as np
import torch
from scipy.spatial.transform import Rotation

from scene_llm_ros.encoders.point_samples import sample_of
from scene_llm_ros.geometry.voxels import Voxels
from training.data.bank.captures import VIEWS, Capture

READINGS = 1536  # several for each point of a sample, and yet quick to pool
CUT_CHANCE, MOST_CUT = 0.5, 0.5  # something nearer, or the image's border, hides up to this share
STRAY_CHANCE, MOST_STRAYS = 0.5, 0.12
NOISE_M = (0.001, 0.012)
TILT_RAD = 0.03
LOG_SCALE, LOG_STRETCH = 0.12, 0.1  # deviations, kept small so that size stays a cue
RECOLOUR_CHANCE = 0.3  # most things come in any colour, and the bank has few of each


def spoiled_sample(capture: Capture, random: np.random.Generator) -> np.ndarray:
    """A sample of one to four scans, as a robot that passed the piece would have."""
    others = random.choice(len(capture.points), random.integers(1, 4))
    scans = others if random.random() < 0.25 else [random.integers(VIEWS), *others[1:]]
    chosen = random.choice(scans, READINGS), random.integers(capture.points.shape[1], size=READINGS)
    points, colors = capture.points[chosen].astype(float), capture.colors[chosen]
    if random.random() < STRAY_CHANCE:
        _add_strays(points, colors, random)
    points *= np.exp(random.normal(0, LOG_SCALE) + random.normal(0, LOG_STRETCH, 3))
    if random.random() < CUT_CHANCE:
        along = points @ random.normal(size=3)
        kept = along >= np.quantile(along, random.uniform(0, MOST_CUT))
        points, colors = points[kept], colors[kept]
    angles = [*random.normal(0, TILT_RAD, 2), random.uniform(0, 2 * np.pi)]
    points = Rotation.from_euler("xyz", angles).apply(points)
    points += random.normal(0, np.exp(random.uniform(*np.log(NOISE_M))), points.shape)
    return sample_of(Voxels.from_points(points, colors))


def _add_strays(points: np.ndarray, colors: np.ndarray, random: np.random.Generator) -> None:
    """A mask spills onto what the piece stands on, or onto something beside it."""
    count = int(random.uniform(0, MOST_STRAYS) * len(points))
    spread_m = points.std(axis=0) * random.uniform(0.2, 1)
    points[:count] = random.normal(random.choice(points), spread_m, (count, 3))
    if random.random() < 0.5:
        points[:count, 2] = 0
    colors[:count] = random.uniform(40, 200) + random.uniform(-30, 30, 3)


def jittered(samples: torch.Tensor) -> torch.Tensor:
    """A batch mirrored, stretched and lit afresh, which is cheap enough to do at every step."""
    xyz, rgb = samples[..., :3], samples[..., 3:]
    each, each_axis = (len(samples), 1, 1), (len(samples), 1, 3)
    signs = torch.where(torch.rand(each_axis) < torch.tensor([0.5, 0.5, 0]), -1, 1)
    xyz = xyz * signs * torch.exp(LOG_STRETCH / 2 * (torch.randn(each) + torch.randn(each_axis)))
    mean = rgb.mean(1, keepdim=True)
    paint = 0.1 + 0.7 * torch.rand(each) + 0.1 * torch.randn(each_axis)
    base = torch.where(torch.rand(each) < RECOLOUR_CHANCE, paint, mean)
    rgb = base + (rgb - mean) * torch.exp(0.3 * torch.randn(each))
    rgb = rgb * torch.exp(0.2 * torch.randn(each) + 0.06 * torch.randn(each_axis))
    rgb = rgb + 0.06 * torch.rand(each) * torch.randn_like(rgb)
    return torch.cat([xyz, rgb.clamp(0, 1)], -1)
