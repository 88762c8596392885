"""The shipped point encoder: a PointNet that is also told how the surface lies at each point.

`training/points/network.py` is the form of it that learns.
"""

from scene_llm_ros.runtime.hub import Model
from scene_llm_ros.runtime.layers import batch_norm_terms, linear, unit
from scene_llm_ros.runtime.tensors import Tensor, concatenate
from scene_llm_ros.runtime.weights import Weights, weights_of

LEAST_SPREAD_M = 0.004  # about the noise of a voxel; it keeps one voxel's size from being zero
NEIGHBOURHOOD = 0.25  # of the object's radius
SIZE_FREQUENCIES = (1.0, 2.0, 4.0)  # radians for a factor of e; the last tells a stool from a chair


def trained_point_network(model: Model, points: Tensor) -> tuple[Tensor]:
    """From (batch, points, 6), as `sample_of` gives, to unit vectors of (batch, width)."""
    weights, (point_cues, size_cues) = weights_of(model), _cues(points)
    local = linear(linear(point_cues, weights / "local.0").relu(), weights / "local.2")
    wide = linear((local + linear(local.max(1), weights / "context")).relu(), weights / "wide")
    pooled = [wide.max(1), wide.relu().mean(1), linear(size_cues, weights / "size").relu()]
    hidden = linear(_batch_norm(concatenate(pooled, -1), weights / "head.0"), weights / "head.2")
    return (unit(linear(_batch_norm(hidden, weights / "head.3").relu(), weights / "out"))[:, 0],)


def _batch_norm(x: Tensor, weights: Weights) -> Tensor:
    gains, offsets = batch_norm_terms(weights)
    return x * gains + offsets


def _cues(points: Tensor) -> tuple[Tensor, Tensor]:
    """Each point's place, colour and surface at unit size; and, apart, the size in metres."""
    xyz_m, rgb = points[..., :3], points[..., 3:]
    xyz_m = xyz_m - xyz_m.mean(1)
    variances = (xyz_m * xyz_m).mean(1) + LEAST_SPREAD_M**2
    radius_m = variances.sum(-1).sqrt()
    xyz = xyz_m / radius_m
    from_axis = ((xyz * xyz)[..., :2].sum(-1) + 1e-6).sqrt()
    point_cues = [xyz, xyz_m[..., 2:] / variances[..., 2:].sqrt(), from_axis, 3 * rgb - 1.5]
    sizes = concatenate([variances.sqrt(), radius_m], -1).log() + 2
    waves = [wave(rate * sizes) for rate in SIZE_FREQUENCIES for wave in (Tensor.sin, Tensor.cos)]
    return concatenate([*point_cues, *_surface(xyz)], -1), concatenate([sizes, *waves], -1)


def _surface(xyz: Tensor) -> list[Tensor]:
    """The offset to the mean of a point's neighbours, and their covariance.

    Neighbours are weighed by a Gaussian, which needs no sorting and no gathering.
    """
    xyz = xyz / NEIGHBOURHOOD
    others = xyz.transpose(0, 2, 1)
    shares = (xyz @ others - (others * others).sum(1) / 2).softmax()
    moments = shares @ concatenate([xyz, _products(xyz)], -1)
    means = moments[..., :3]
    return [2 * (means - xyz), 2 * (moments[..., 3:] - _products(means))]


def _products(xyz: Tensor) -> Tensor:
    return concatenate([xyz * xyz, xyz * concatenate([xyz[..., 1:], xyz[..., :1]], -1)], -1)
