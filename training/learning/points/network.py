"""The point encoder in the form that learns. `encoders/point_network.py` runs its weights."""

import torch
from torch import nn
from torch.nn.functional import normalize, relu

from scene_llm_ros.encoders.point_network import LEAST_SPREAD_M, NEIGHBOURHOOD, SIZE_FREQUENCIES

POINT_CUES, SIZE_CUES = 17, 4 * (1 + 2 * len(SIZE_FREQUENCIES))


class PointNetwork(nn.Module):
    """From (batch, points, 6), as `sample_of` gives, to unit vectors of (batch, width)."""

    def __init__(self, width: int, dropout: float = 0.0) -> None:
        super().__init__()
        self.local = nn.Sequential(nn.Linear(POINT_CUES, 64), nn.ReLU(), nn.Linear(64, 96))
        self.context = nn.Linear(96, 96)
        self.wide = nn.Linear(96, 192)
        self.size = nn.Linear(SIZE_CUES, 128)
        self.head = nn.Sequential(
            nn.BatchNorm1d(2 * 192 + 128),
            nn.Dropout(dropout),
            nn.Linear(2 * 192 + 128, 512),
            nn.BatchNorm1d(512),
            nn.ReLU(),
            nn.Dropout(dropout),
        )
        self.out = nn.Linear(512, width)

    def forward(self, points: torch.Tensor) -> tuple[torch.Tensor]:
        # A covariance is a small difference of large sums, which half precision would lose.
        with torch.autocast(points.device.type, enabled=False):
            point_cues, size_cues = _cues(points)
        local = self.local(point_cues)
        wide = self.wide(relu(local + self.context(local.max(1, keepdim=True).values)))
        pooled = [wide.max(1).values, relu(wide).mean(1), relu(self.size(size_cues))]
        return (normalize(self.out(self.head(torch.cat(pooled, -1))).float(), dim=-1),)


def _cues(points: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
    """Each point's place, colour and surface at unit size; and, apart, the size in metres."""
    xyz_m, rgb = points[..., :3], points[..., 3:]
    xyz_m = xyz_m - xyz_m.mean(1, keepdim=True)
    variances = (xyz_m * xyz_m).mean(1, keepdim=True) + LEAST_SPREAD_M**2
    radius_m = variances.sum(-1, keepdim=True).sqrt()
    xyz = xyz_m / radius_m
    from_axis = ((xyz[..., :2] * xyz[..., :2]).sum(-1, keepdim=True) + 1e-6).sqrt()
    point_cues = [xyz, xyz_m[..., 2:] / variances[..., 2:].sqrt(), from_axis, 3 * rgb - 1.5]
    sizes = torch.cat([variances.sqrt(), radius_m], -1)[:, 0].log() + 2
    waves = [wave(rate * sizes) for rate in SIZE_FREQUENCIES for wave in (torch.sin, torch.cos)]
    return torch.cat([*point_cues, *_surface(xyz)], -1), torch.cat([sizes, *waves], -1)


def _surface(xyz: torch.Tensor) -> list[torch.Tensor]:
    """The offset to the mean of a point's neighbours, and their covariance.

    Neighbours are weighed by a Gaussian, which needs no sorting and no gathering.
    """
    xyz = xyz / NEIGHBOURHOOD
    others = xyz.transpose(1, 2)
    weights = (xyz @ others - (others * others).sum(1, keepdim=True) / 2).softmax(-1)
    moments = weights @ torch.cat([xyz, _products(xyz)], -1)
    means = moments[..., :3]
    return [2 * (means - xyz), 2 * (moments[..., 3:] - _products(means))]


def _products(xyz: torch.Tensor) -> torch.Tensor:
    return torch.cat([xyz * xyz, xyz * torch.cat([xyz[..., 1:], xyz[..., :1]], -1)], -1)
