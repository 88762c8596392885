"""`python failing.py FILE MODULE ...` runs a node whose networks fail while FILE exists."""

import runpy
import sys
from pathlib import Path

if __name__ == "__main__":
    del sys.path[0]
    from scene_llm_ros.runtime.onnx_backend import OnnxNetwork

    flag, call = Path(sys.argv.pop(1)), OnnxNetwork.__call__

    def unless_flagged(network, *inputs):
        if flag.exists():
            raise RuntimeError("out of memory")
        return call(network, *inputs)

    OnnxNetwork.__call__ = unless_flagged
    runpy.run_module(sys.argv.pop(1), run_name="__main__", alter_sys=True)
