"""Most tests show the networks one picture again and again, so each answer is worked out once."""

import hashlib
from collections import OrderedDict
from unittest.mock import patch

from scene_llm_ros.runtime.loader import Runtime

KEPT = 24  # for each network
ANSWERS = {}


class Repeating:
    def __init__(self, network, key):
        self._network, self._key, self.runs_on = network, key, network.runs_on

    def __call__(self, *inputs):
        known = ANSWERS.setdefault(self._key, OrderedDict())
        digest = hashlib.sha1(b"".join(own.tobytes() for own in inputs)).digest()
        known[digest] = outputs = known.pop(digest, None) or self._network(*inputs)
        if len(known) > KEPT:
            known.popitem(last=False)
        return [own.copy() for own in outputs]

    resident = __call__


def repeating():
    """For the networks that are loaded meanwhile."""
    load = Runtime.load
    return patch.object(Runtime, "load", lambda own, graph: Repeating(load(own, graph), graph.key))
