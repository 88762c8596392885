"""What the model makes of a question: which word plays which part."""

from dataclasses import dataclass, field

import numpy as np

# The order of each list is that of the weights' rows.
ROLES = ("target", "color", "faced", "stood", "room")
"""Each is played by one word at most."""
RELATIONS = (
    *("near", "not_near", "nearest", "farthest", "second_nearest", "on", "not_on", "holds"),
    *("not_holds", "above", "below", "between", "left", "right", "front", "behind", "across"),
)
"""How the target lies to a landmark."""
TRAITS = (
    *("largest", "smallest", "tallest", "shortest", "longest", "highest", "lowest", "darkest"),
    *("lightest", "leftmost", "rightmost", "second_left", "second_right", "middle", "room_middle"),
    *("corner", "by_wall", "alone", "on_floor", "frontmost", "backmost"),
    *("my_left", "my_right", "my_front", "my_behind", "nearest_me", "farthest_me"),
)
"""What is said of the target with no landmark."""


@dataclass(frozen=True)
class Reading:
    roles: dict[str, int] = field(default_factory=dict)
    """The index of the word that plays each of ROLES, if one does."""
    landmarks: tuple[int, ...] = ()
    relations: np.ndarray = field(default_factory=lambda: np.zeros((0, len(RELATIONS))))
    """For each landmark, the chance of each of RELATIONS."""
    traits: np.ndarray = field(default_factory=lambda: np.zeros(len(TRAITS)))
    """The chance of each of TRAITS."""
    many: bool = False
    """It asks for all that fit, as a count does, and not for the best one."""
    need: bool = False
    confidence: float = 1.0
    """The chance, by the model's own account, that all of this is right."""
