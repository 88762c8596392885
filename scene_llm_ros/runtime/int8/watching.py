"""What flows through a graph, for sample inputs."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import onnx
import onnxruntime

from scene_llm_ros.runtime.graph import Inputs

KEPT_ROWS = 16  # of each sample


class Seen(NamedTuple):
    low: np.ndarray
    high: np.ndarray
    """The extremes of each channel, which is the last axis."""
    rows: np.ndarray


def watch(
    model: onnx.ModelProto, names: Sequence[str], samples: Sequence[Inputs]
) -> dict[str, Seen]:
    if not names:
        return {}
    outputs = model.graph.output
    count = len(outputs)
    outputs.extend(onnx.ValueInfoProto(name=name) for name in names)
    options = onnxruntime.SessionOptions()
    options.log_severity_level = 3
    options.intra_op_num_threads = 1  # so that sums, and with them the weights, repeat
    options.enable_cpu_mem_arena = False
    options.add_session_config_entry("session.disable_prepacking", "1")
    session = onnxruntime.InferenceSession(
        model.SerializeToString(), options, ["CPUExecutionProvider"]
    )
    del outputs[count:]
    choose = np.random.default_rng(0).integers
    parts: dict[str, list[Seen]] = {name: [] for name in names}
    for inputs in samples:
        feed = {own.name: array for own, array in zip(session.get_inputs(), inputs, strict=True)}
        for name, values in zip(names, session.run(list(names), feed), strict=True):
            rows = values.reshape(-1, values.shape[-1])
            kept = rows[choose(len(rows), size=KEPT_ROWS)]
            parts[name].append(Seen(rows.min(axis=0), rows.max(axis=0), kept))
    return {
        name: Seen(
            np.min([part.low for part in own], axis=0),
            np.max([part.high for part in own], axis=0),
            np.vstack([part.rows for part in own]),
        )
        for name, own in parts.items()
    }
