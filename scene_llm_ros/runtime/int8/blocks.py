"""Linear layers with 8-bit weights in short blocks, each with a scale of its own.

It needs no calibration, and loses about as much as bfloat16 does, so it suits a language model.
"""

from collections.abc import Sequence

import numpy as np

from scene_llm_ros.runtime.tensors import Tensor, steps_to

BLOCK = 32
ZERO = 128  # ONNX Runtime's own, where none is given
ATTRIBUTES = {"bits": 8, "block_size": BLOCK, "accuracy_level": 4}  # that level is int8 arithmetic


def quantise_in_blocks(outputs: Sequence[Tensor]) -> None:
    """Each product with a constant matrix that leads to them is changed in place."""
    for step in steps_to(outputs):
        x, weight = step.operands[0], step.operands[-1]
        if step.operator == "MatMul" and isinstance(weight, np.ndarray) and weight.ndim == 2:
            depth, width = weight.shape
            blocks = np.pad(weight.T, ((0, 0), (0, -depth % BLOCK))).reshape(width, -1, BLOCK)
            steps = np.maximum(np.abs(blocks).max(axis=2), 1e-12) / (ZERO - 1)
            whole = (np.rint(blocks / steps[..., None]) + ZERO).astype(np.uint8)
            step.operator, step.operands = "com.microsoft:MatMulNBits", [x, whole, steps.ravel()]
            step.attributes = {"K": depth, "N": width, **ATTRIBUTES}
