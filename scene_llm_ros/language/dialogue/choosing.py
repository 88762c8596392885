"""Which objects a selector is put to: those on offer first, and then the rest of their kind."""

from collections.abc import Sequence
from dataclasses import replace

from scene_llm_ros.language.answer import Answer, Status
from scene_llm_ros.language.dialogue.context import Context, Frame
from scene_llm_ros.language.dialogue.moves import Move, Pick, Say
from scene_llm_ros.language.dialogue.scene import Scene
from scene_llm_ros.language.dialogue.selection import Selector, nearest_of, select
from scene_llm_ros.language.query import Constraint, Description
from scene_llm_ros.language.text.sentences import listing
from scene_llm_ros.vocabulary.words import plural


class Chooser:
    def __init__(self, scene: Scene, context: Context) -> None:
        self._scene, self._context = scene, context

    def group(self) -> tuple[int, ...]:
        """What "they" are: the last answer's objects, those it was chosen from, or the last two."""
        context = self._context
        groups = (context.focus, context.candidates, context.recent[:2])
        return next((own for own in groups if len(own) > 1), context.focus)

    def has_kind(self, noun: str) -> bool:
        ids = self._scene.known(self._context.candidates)
        return noun == self._context.kind or any(self._scene.is_a(key, noun) for key in ids)

    def understood(self, selector: Selector) -> Selector:
        """Asked which mug, "the desk one" and plain "desk" say where it is."""
        if not (self._context.is_asking and selector.noun) or self.has_kind(selector.noun):
            return selector
        for name in ("on", "near"):
            there = Constraint(name, (Description(selector.noun),))
            placed = replace(selector, noun="", constraints=(*selector.constraints, there))
            if (
                0
                < len(select(placed, self._context.candidates, self._scene))
                < len(self._context.candidates)
            ):
                return placed
        return selector

    def pick(self, selector: Selector, frame: Frame) -> Move:
        context, scene = self._context, self._scene
        offered = context.candidates
        if selector.is_other and not replace(selector, is_other=False).describes:
            return self.another(context.chosen, frame, selector.several)
        is_counted = bool(selector.positions or selector.ids)
        pools = [offered] if len(offered) > 1 or is_counted else []
        if not is_counted:
            pools.append(self._alike())
            marks = [mark for own in selector.constraints for mark in own.landmarks]
            if not selector.noun and any(mark.object_id is not None for mark in marks):
                pools.append(self._around(selector))
        for pool in pools:
            among = pool
            if selector.is_other:
                among = tuple(key for key in pool if key not in context.chosen[:1])
            if ids := nearest_of(select(selector, among, scene), selector, scene):
                several = selector.several or (is_counted and not selector.is_negated)
                return Pick(ids, pool, frame, several, selector.looks)
        return self._none_fits(selector, pools[0] if pools else ())

    def among(self, selector: Selector, tally: str, said: str) -> Move | None:
        group = self.group()
        if len(group) < 2 and not tally:
            group = self._alike()
        if not group:
            return None
        ids = select(selector, group, self._scene)
        if selector.is_other:
            ids = tuple(key for key in ids if key not in self._context.chosen[:1])
        if not (ids or tally):
            return self._none_fits(selector, group)
        return Pick(ids, group, Frame(), selector.several, selector.looks, tally)

    def another(
        self, spurned: Sequence[int], frame: Frame | None = None, several: bool = False
    ) -> Move:
        context, scene = self._context, self._scene
        frame, had = frame or context.frame, scene.known(spurned)
        for pool in (context.candidates, self._alike()):
            if rest := tuple(key for key in scene.present(pool) if key not in had):
                return Pick(rest, pool, frame, several)
        pair = scene.present(context.candidates)
        if len(pair) == 2 and not context.is_asking:  # of two, there is always the other
            return Pick(tuple(key for key in pair if key not in had[:1]), context.candidates, frame)
        text = f"I have seen no other {context.kind or 'object that fits'}."
        return Say(Answer(Status.NOT_FOUND, text, "none"), drops_question=True)

    def _alike(self) -> tuple[int, ...]:
        kind, offered = self._context.kind, self._scene.present(self._context.candidates)
        others = self._scene.all_that_are(Description(kind)) if kind else ()
        return tuple(dict.fromkeys((*offered, *others)))

    def _around(self, selector: Selector) -> tuple[int, ...]:
        """With no other mug next to it, "the one next to it" is whatever is, but not the table."""
        anchors = tuple(mark for own in selector.constraints for mark in own.landmarks)
        holders = self._scene.all_that_are(
            Description(constraints=(Constraint("on", anchors[:1], reverse=True),))
        )
        found = self._scene.all_that_are(Description(constraints=selector.constraints))
        return tuple(key for key in found if key not in holders)

    def _none_fits(self, selector: Selector, pool: Sequence[int]) -> Say:
        if selector.positions:
            count = len(self._context.candidates)
            text = f"I named {'only ' * bool(count)}{count or 'none'}, so there is no such one."
            return Say(Answer(Status.BAD_REQUEST, text))
        entries = [self._scene.entry(key) for key in self._scene.present(pool)]
        if not entries:
            text = f"I have seen no {plural(self._context.kind or 'object')} that fit."
            return Say(Answer(Status.NOT_FOUND, text, "none"))
        return Say(
            Answer(Status.NOT_FOUND, f"That fits none of these: {listing(entries)}.", "none")
        )
