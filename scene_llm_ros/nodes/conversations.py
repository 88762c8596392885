"""The conversations that the reasoner keeps for its callers."""

import uuid
from collections.abc import Callable
from time import monotonic

from scene_llm_ros.language.dialogue.context import Context

MAX_CONVERSATIONS = 1000  # each is a few IDs and a question
IDLE_S = 1800.0  # after which nobody still means the same thing by "it"
UNKNOWN = (
    f"That conversation is unknown, or has expired: the latest {MAX_CONVERSATIONS} are kept, each "
    f"for {IDLE_S / 60:.0f} minutes after its last turn, until the reasoner stops. "
    "Leave conversation empty to begin a new one."
)


class Conversations:
    """The keys are random and are never published, so no caller comes upon another's."""

    def __init__(self, clock: Callable[[], float] = monotonic) -> None:
        self._clock = clock
        self._kept: dict[str, tuple[float, Context]] = {}
        """With the time of its last turn, oldest first."""

    def __len__(self) -> int:
        self._expire()
        return len(self._kept)

    def get(self, key: str) -> Context | None:
        self._expire()
        return self._kept[key][1] if key in self._kept else None

    def keep(self, key: str, context: Context) -> str:
        """Under a new key, if `key` is empty."""
        key = key or str(uuid.uuid4())
        self._kept.pop(key, None)
        self._kept[key] = self._clock(), context
        self._expire()
        return key

    def _expire(self) -> None:
        while self._kept:
            key, (used_at, _) = next(iter(self._kept.items()))
            if len(self._kept) <= MAX_CONVERSATIONS and self._clock() - used_at <= IDLE_S:
                return
            del self._kept[key]
