"""Where to look first for something that a question names and the map lacks."""

from collections.abc import Iterable

from scene_llm_ros.mapping.rgbd.backlog import QueuedKeyframe
from scene_llm_ros.memory.objects import SceneObject
from scene_llm_ros.vocabulary.things import Vocabulary

SMALL_M = 0.5  # a smaller thing usually stands on a table or a shelf
CLUTTERED = 0.01  # this share of a view showing small objects on surfaces doubles its odds
BY_LANDMARK = 10.0  # multiplies the odds of a view that shows the question's reference object


class SearchTarget:
    """The question's nouns that are already mapped suggest where the missing ones are."""

    def __init__(
        self, nouns: Iterable[str], objects: Iterable[SceneObject], words: Vocabulary
    ) -> None:
        self.nouns = frozenset(nouns)
        landmarks = [entry for entry in objects if self.nouns & words.nouns_for(entry.label)]
        lacking = self.nouns.difference(*(words.nouns_for(entry.label) for entry in landmarks))
        lacking = lacking or self.nouns  # the question may be about another instance
        self._boxes = [
            entry.box for entry in landmarks if not lacking & words.nouns_for(entry.label)
        ]
        self._is_small = any((words.usual_size_m(noun) or 0) < SMALL_M for noun in lacking)
        self.labels = frozenset(
            label for label in words.visible_labels if lacking & words.nouns_for(label)
        )
        """The open-vocabulary detector's labels for the missing nouns."""

    def odds(self, view: QueuedKeyframe) -> float:
        by_landmark = BY_LANDMARK if view.reduced.might_show(self._boxes)[0].any() else 1.0
        return by_landmark * (1 + view.clutter / CLUTTERED if self._is_small else 1.0)

    def suits(self, entry: SceneObject) -> float:
        """How strongly the detectors suggest that an unnamed object is the target."""
        votes = (entry.open_votes | entry.detector_votes).items()
        return sum(vote for label, vote in votes if label in self.labels)
