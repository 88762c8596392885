"""A block of SAM 2's image encoder, with the same result for less work.

Windows do not divide a 512-pixel image evenly, and the original runs its layers on the padding too.
"""

from typing import Any

import torch
from torch.nn.functional import linear, max_pool2d, pad


class LeanBlock(torch.nn.Module):
    def __init__(self, block: Any) -> None:
        super().__init__()
        self.block, self.heads = block, block.attn.num_attention_heads
        self.stride = block.query_stride[0] if block.query_stride else 1
        gains = torch.tensor([block.attn.scale, 1.0, 1.0]).repeat_interleave(block.dim_out)
        self.weights = torch.nn.ParameterList((block.attn.qkv.weight * gains[:, None]).chunk(3))
        self.biases = torch.nn.ParameterList((block.attn.qkv.bias * gains).chunk(3))

    def forward(self, grid: torch.Tensor, **_: Any) -> torch.Tensor:
        """(1, side, side, channels) in and out."""
        block, side = self.block, int(grid.shape[1])
        normed = block.layer_norm1(grid)
        if block.dim != block.dim_out:
            grid = self._pooled(block.proj(normed))
        window = block.window_size or side
        count = -(-side // window)
        query, key, value = (
            _padded(linear(normed, weight), count * window - side) + bias
            for weight, bias in zip(self.weights, self.biases, strict=True)
        )
        scores = self._windows(self._pooled(query), count) @ self._windows(key, count).transpose(
            2, 3
        )
        mixed = scores.softmax(-1) @ self._windows(value, count)
        window, side = window // self.stride, side // self.stride
        mixed = mixed.reshape(count, count, self.heads, window, window, -1)
        mixed = mixed.permute(0, 3, 1, 4, 2, 5).reshape(1, count * window, count * window, -1)
        grid = grid + block.attn.proj(mixed[:, :side, :side] if count * window > side else mixed)
        return grid + block.mlp(block.layer_norm2(grid))

    def _windows(self, grid: torch.Tensor, count: int) -> torch.Tensor:
        """(windows, heads, places, width)."""
        window = int(grid.shape[1]) // count
        split = grid.reshape(count, window, count, window, self.heads, -1)
        return split.permute(0, 2, 4, 1, 3, 5).reshape(count**2, self.heads, window**2, -1)

    def _pooled(self, grid: torch.Tensor) -> torch.Tensor:
        if self.stride == 1:
            return grid
        return max_pool2d(grid.permute(0, 3, 1, 2), self.stride).permute(0, 2, 3, 1)


def _padded(grid: torch.Tensor, extra: int) -> torch.Tensor:
    return pad(grid, (0, 0, 0, extra, 0, extra)) if extra else grid
