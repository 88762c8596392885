"""Which objects a selector is put to: those on offer first, and then the rest of their kind."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from scene_llm_ros.language.answer import Answer, Status
from scene_llm_ros.language.dialogue.context import Context, Frame
from scene_llm_ros.language.dialogue.moves import Move, Pick, Say, Tally
from scene_llm_ros.language.dialogue.scene import Scene
from scene_llm_ros.language.dialogue.selection import Selector, measured_from, nearest_of, select
from scene_llm_ros.language.query import EXTREMES, VIEWER, Constraint, Description
from scene_llm_ros.language.text.sentences import listing


class Chooser:
    def __init__(self, scene: Scene, context: Context) -> None:
        self.scene, self.context = scene, context

    def group(self) -> tuple[int, ...]:
        """What "they" are: the last answer's objects, those it was chosen from, or the last two."""
        groups = (self.context.focus, self.context.candidates, self.context.recent[:2])
        return self.context.focus and next((own for own in groups if len(own) > 1), groups[0])

    def has_kind(self, noun: str) -> bool:
        ids = self.scene.known(self.context.candidates)
        return noun == self.context.kind or any(self.scene.is_a(key, noun) for key in ids)

    def understood(self, selector: Selector) -> Selector:
        """Asked which mug, "the desk one" and plain "desk" say where it is."""
        candidates = self.context.candidates
        is_named = self.context.is_asking and selector.noun and not selector.looks
        if not is_named or self.has_kind(selector.noun):
            return selector
        for name in ("on", "near"):
            there = Constraint(name, (Description(selector.noun),))
            placed = replace(selector, noun="", constraints=(*selector.constraints, there))
            if 0 < len(select(placed, candidates, self.scene)) < len(candidates):
                return placed
        return selector

    def pick(self, selector: Selector, frame: Frame) -> Move:
        if selector.is_other and not replace(selector, is_other=False).describes:
            return self.another(self.context.chosen, selector, frame)
        is_listed = bool(selector.positions or selector.ids) and not selector.is_negated
        selector = measured_from(selector, self.context.measured_from)
        selector = replace(selector, several=selector.several or is_listed)
        for pool in self._pools(selector):
            if ids := nearest_of(self._selected(selector, pool), selector, self.scene):
                return Pick(ids, pool, frame, selector)
        return self._none_fits(selector, self.context.candidates * self.context.is_asking)

    def among(self, selector: Selector, tally: Tally) -> Move | None:
        """A question about the group as a whole. None if there is no group."""
        group = self.group()
        group = self._alike() if len(group) < 2 and tally == "which" else group
        if not group:
            return None
        selector = measured_from(selector, self.context.measured_from)
        called = tuple(
            key
            for key in self.scene.known(group)
            if selector.noun in ("", self.context.kind) or self.scene.is_a(key, selector.noun)
        )
        ids = self._selected(selector, called if selector.noun else group)
        if not ids and tally == "which":
            return self._none_fits(selector, group)
        return Pick(ids, group, Frame(), selector, tally)

    def another(self, spurned: Sequence[int], selector: Selector, frame: Frame) -> Move:
        context, scene = self.context, self.scene
        had = scene.known(spurned)
        for pool in (context.candidates, self._alike()):
            if rest := tuple(key for key in scene.present(pool) if key not in had):
                return Pick(rest, pool, frame, selector)
        pair = scene.present(context.candidates)
        if len(pair) == 2 and selector.is_other:  # of two, there is always the other
            return Pick(tuple(key for key in pair if key != had[0]), context.candidates, frame)
        text = f"I have seen no other {context.kind or 'object that fits'}."
        return Say(Answer(Status.NOT_FOUND, text, "none"), drops_question=True)

    def the_rest(self) -> Move:
        """ "Anything else?" asks for those that fitted and have not had their turn."""
        context, scene = self.context, self.scene
        had = scene.known(context.chosen or context.candidates)
        if rest := tuple(key for key in scene.present(context.candidates) if key not in had):
            return Pick(rest, context.candidates, Frame(), Selector(several=True))
        return Say(Answer(Status.NOT_FOUND, "I have seen nothing else that fits.", "none"))

    def _selected(self, selector: Selector, pool: tuple[int, ...]) -> tuple[int, ...]:
        if selector.is_other:
            last = self.scene.known(self.context.chosen[:1])
            pool = tuple(key for key in self.scene.known(pool) if key not in last)
        return select(selector, pool, self.scene)

    def _pools(self, selector: Selector) -> Iterator[tuple[int, ...]]:
        is_listed = selector.positions or selector.ids
        if is_listed or len(self.context.candidates) > 1:
            yield self.context.candidates
        if is_listed:
            return
        yield self._alike()
        marks = tuple(mark for own in selector.constraints for mark in own.landmarks)
        if not selector.noun and any(mark.object_id is not None for mark in marks):
            # With no other mug next to it, "the one next to it" is whatever is, but not its table.
            below = Description(constraints=(Constraint("on", marks[:1], reverse=True),))
            is_below = any(own.name == "under" for own in selector.constraints)
            holders = () if is_below else self.scene.all_that_are(below)
            found = self.scene.all_that_are(Description(constraints=selector.constraints))
            yield tuple(key for key in found if key not in holders)

    def _alike(self) -> tuple[int, ...]:
        kind, offered = self.context.kind, self.scene.present(self.context.candidates)
        others = self.scene.all_that_are(Description(kind)) if kind else ()
        return tuple(dict.fromkeys((*offered, *others)))

    def _none_fits(self, selector: Selector, offered: Sequence[int]) -> Say:
        if selector.positions:
            text = f"There is no such one, since I named {len(self.context.candidates)}."
            return Say(Answer(Status.BAD_REQUEST, text))
        is_unmeasured = any(
            own.name in EXTREMES and own.landmarks in ((), (VIEWER,))
            for own in selector.constraints
        )
        if is_unmeasured and self.scene.pose is None:
            return Say(
                Answer(Status.BAD_REQUEST, "I do not know where you are. Say which by its number.")
            )
        for mark in (mark for own in selector.constraints for mark in own.landmarks):
            if mark.noun and not self.scene.find(mark).objects:
                text = f"I have seen no {mark.noun}."
                return Say(Answer(Status.NOT_FOUND, text, "none"), sought=mark.noun)
        text = f"That fits no {self.context.kind or 'object'} that I have seen."
        if entries := [*map(self.scene.entry, self.scene.present(offered))]:
            text = f"That fits none of these: {listing(entries)}."
        return Say(Answer(Status.NOT_FOUND, text, "none"))
