"""Linear layers with 8-bit weights in short blocks, each with a scale of its own.

It needs no calibration, and loses about as much as bfloat16 does, so it suits a language model.
"""

import numpy as np

from scene_llm_ros.runtime.tensors import Tensor

BLOCK = 32
ZERO = 128  # ONNX Runtime's own, where none is given
INT8_ARITHMETIC = 4  # its `accuracy_level`


def blockwise_product(x: Tensor, weight: np.ndarray) -> Tensor:
    """`x @ weight.T`."""
    outputs, inputs = weight.shape
    blocks = np.pad(weight, ((0, 0), (0, -inputs % BLOCK))).reshape(outputs, -1, BLOCK)
    steps = np.maximum(np.abs(blocks).max(axis=2), 1e-12) / (ZERO - 1)
    whole = (np.rint(blocks / steps[..., None]) + ZERO).astype(np.uint8)
    sizes = {"K": inputs, "N": outputs, "bits": 8, "block_size": BLOCK}
    return Tensor(
        "com.microsoft:MatMulNBits",
        x,
        whole,
        steps.ravel(),
        accuracy_level=INT8_ARITHMETIC,
        **sizes,
    )
