"""Finding room for labels in a picture, so that none covers another."""

import numpy as np

STEPS = (0, 1, -1, 2, -2, 3, -3)  # lines above where a label belongs
GAP_PX = 2.0


class Placer:
    """Give it the labels that matter most first."""

    def __init__(self) -> None:
        self._taken: list[tuple[np.ndarray, np.ndarray]] = []

    def place(self, centre: np.ndarray, size: np.ndarray, lines: int = 1) -> np.ndarray | None:
        """The centre for a label of that width and height, within so many lines. None if full."""
        for step in (step for step in STEPS if abs(step) <= lines):
            tried = centre + np.array([0, step * (size[1] + GAP_PX)])
            if not any((np.abs(tried - at) < (size + own) / 2).all() for at, own in self._taken):
                self._taken.append((tried, size))
                return tried
        return None
