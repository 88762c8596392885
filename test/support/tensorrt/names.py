"""Comparing the stand-in with NVIDIA's bindings, whose docstrings hold their signatures.

dev/check-tensorrt-names.sh runs it on a computer without TensorRT.
"""

import enum
import inspect
import re
import sys
from importlib import import_module

from support.tensorrt import stand_in


def differences(real):
    """One line for each name, enum value or parameter list of the stand-in that `real` lacks."""
    ours = {name: getattr(stand_in, name) for name in stand_in.__all__}
    ours |= stand_in._names_of(real.__version__)
    return [line for name, value in ours.items() for line in _compare(name, value, real)]


def _compare(path, ours, owner):
    name = path.rpartition(".")[2]
    if not hasattr(owner, name):
        yield f"{path} does not exist"
        return
    theirs = getattr(owner, name)
    if isinstance(ours, enum.EnumMeta):
        for member in ours:
            if int(getattr(theirs, member.name, -1)) != member:
                yield f"{path}.{member.name} is not {member.value}"
    elif inspect.isclass(ours):
        for key, member in vars(ours).items():
            if key == "__init__" or not key.startswith("_"):
                yield from _compare(f"{path}.{key}", member, theirs)
    elif inspect.isfunction(ours):
        given = list(inspect.signature(ours).parameters)
        if not any(
            needed <= len(given) and names[: len(given)] == given
            for names, needed in _overloads(name, theirs)
        ):
            yield f"{path} does not take {', '.join(given)}"
    elif isinstance(ours, property) and not isinstance(theirs, property):
        yield f"{path} is not a property"


def _overloads(name, function):
    """For each, its parameters' names, and how many of them have no default."""
    if inspect.isfunction(function):
        names = list(inspect.signature(function).parameters)
        yield names, len(names)
    for listed in re.findall(rf"^(?:\d+\. )?{name}\((self.*)\) ->", function.__doc__ or "", re.M):
        names = re.findall(r"(?:^|, )(\w+): ", listed)
        yield names, len(names) - listed.count(" = ")


if __name__ == "__main__":
    bindings = import_module(sys.argv[1])
    lines = differences(bindings)
    print(
        f"TensorRT {bindings.__version__}:", "; ".join(lines) or "it has all the stand-in's names"
    )
    sys.exit(bool(lines))
