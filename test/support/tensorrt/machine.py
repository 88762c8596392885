"""A computer with a pretended GPU: what goes wrong on it, and a record of what it was asked."""

import sys
from dataclasses import dataclass, field

import torch

from scene_llm_ros.runtime import choice, gpu

VERSIONS = ("10.3.0", "11.4.0.106")


class Stream:
    """Work is done only when another stream waits for it, so a missing wait gives wrong results."""

    def __init__(self):
        self.cuda_stream = len(current.streams)  # 0 is the default stream
        self.queue = []
        self.has_waited = False
        current.streams.append(self)

    def wait_stream(self, stream):
        self.has_waited = True
        while stream.queue:
            stream.queue.pop(0)()


@dataclass
class Machine:
    gpu_name: str = "Orin"
    driver: int = 1
    """Raise it, and engines and timing caches that were made before no longer load."""
    wrong: set = field(default_factory=set)
    """The precisions whose engines give wrong numbers, as real ones have."""
    out_of_memory: bool = False
    can_run: bool = True
    during_build: object = None
    builds: list = field(default_factory=list)
    addresses_set: int = 0
    streams: list = field(default_factory=list)

    @property
    def built(self):
        return [build["precision"] for build in self.builds]


current = Machine()


def install(monkeypatch, version):
    """Put the stand-in where `import tensorrt` finds it, and have torch's CPU pass for a GPU."""
    from support.tensorrt import stand_in

    machine = Machine()
    monkeypatch.setattr(sys.modules[__name__], "current", machine)
    monkeypatch.setitem(sys.modules, "tensorrt", stand_in)
    for name, value in stand_in._names_of(version).items():
        monkeypatch.setattr(stand_in, name, value)
    default_stream = Stream()
    monkeypatch.setattr(gpu, "DEVICE", "cpu")
    monkeypatch.setattr(choice, "find_gpu", lambda: gpu.Gpu(machine.gpu_name))
    monkeypatch.setattr(torch.cuda, "Stream", Stream)
    monkeypatch.setattr(torch.cuda, "current_stream", lambda: default_stream)
    monkeypatch.setattr(torch.cuda, "get_device_name", lambda: machine.gpu_name)
    monkeypatch.setattr(torch.cuda, "get_device_capability", lambda: (8, 7))
    return machine
