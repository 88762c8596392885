"""Answers about the past: what is new, moved or gone, and where and when a thing was last seen."""

from dataclasses import replace

from scene_llm_ros.language.answer import Answer, ObjectSummary, Status
from scene_llm_ros.language.query import Description, Past, Query
from scene_llm_ros.language.reply.absence import absence
from scene_llm_ros.language.reply.last_seen import (
    NS_PER_S,
    ago,
    last_sighting,
    moved_m,
    place_in,
    seen_when,
)
from scene_llm_ros.language.search.choosing import choose
from scene_llm_ros.language.search.search import Search
from scene_llm_ros.language.text.sentences import MAX_LISTED, listing, mention, sentence
from scene_llm_ros.language.text.wording import described
from scene_llm_ros.memory.objects import MISSING, SceneObject

DENIALS = {
    "moved": "move",
    "missing": "go missing",
    "new": "appear",
    "changed": "move, appear or go missing",
}
OPPOSITES = {"stayed": "missing", "unmoved": "displaced"}
WIDER = {"changed": ("moved", "missing", "new"), "displaced": ("moved", "missing")}


def recall(query: Query, past: Past, now: Search, then: Search) -> Answer:
    """`then` searches the scene as it was."""
    meant = list({e.id: e for t in query.targets for e in _meant(t, past, now, then)}.values())
    target = query.targets[0]
    if not meant and (not target.is_anything or then.find(target).missing):
        lacking = absence(choose(target, then, exact=False), then)
        if past.form == "whether" and past.topic == "before":
            return Answer(Status.ANSWERED, f"No. {lacking}", "no")
        return Answer(Status.NOT_FOUND, lacking, "none")
    if not meant and past.topic in ("seen", "before"):
        text = f"I saw no {described(target)}."
        return Answer(Status.ANSWERED, text, _short_answer(past, [], now, then))
    if past.topic == "before" and past.form not in ("where", "when"):
        since = _changes([entry for entry in meant if _has(entry, "changed", None, 0)], now, then)
        text = f"{'Yes. ' * (past.form == 'whether')}I saw {listing(meant)}. {since}".strip()
        return _answer(Status.ANSWERED, text, _short_answer(past, meant, now, then), meant)
    if past.topic in ("seen", "before"):
        return _sightings(meant, past, target.several, now, then)
    topic = OPPOSITES.get(past.topic, past.topic)
    changed = [e for e in meant if _has(e, topic, past.within_s, now.snapshot.stamp_ns)]
    changed.sort(key=_changed_ns, reverse=True)
    if past.topic in OPPOSITES:
        return _what_stayed(meant, changed, past, now, then)
    if past.form in ("where", "when") and not changed and not target.is_anything:
        return _sightings(meant, replace(past, topic="seen"), target.several, now, then)
    text = _changes(changed, now, then) or _denial(topic, target, meant, now, then)
    if past.form == "when" and changed and changed[0].state == MISSING:
        when = ago(changed[0].missing_since_ns, now.snapshot.stamp_ns)
        text += f" I found its place empty {when}." * bool(when)
    lead = ("Yes. " if changed else "No. ") * (past.form == "whether")
    return _answer(Status.ANSWERED, lead + text, _short_answer(past, changed, now, then), changed)


def with_what_is_gone(answer: Answer, query: Query, now: Search, then: Search) -> Answer:
    """An answer about the present, in which a missing thing is not passed off as never seen."""
    gone = [_gone(target, answer, now, then) for target in query.targets]
    if not (entries := [entry for found in gone for entry in found]):
        return answer
    text = _changes(entries, now, then)
    if not all(gone):
        return replace(answer, answer=f"{answer.answer} {text}")
    if query.intent not in ("count", "exists") or query.options:
        return Answer(Status.NOT_FOUND, text, "none")
    if answer.short_answer in ("no", "false"):
        return replace(answer, answer=f"No. {text}")
    return replace(answer, answer=f"I count 0. {text}") if answer.short_answer == "0" else answer


def _gone(target: Description, answer: Answer, now: Search, then: Search) -> list[SceneObject]:
    """The missing objects that fit, if none that is present fits as well."""
    ranking = now.find(target)
    if ranking.missing and not answer.objects:
        target = ranking.missing
    elif ranking.holds.any() or target.is_anything or (target.need and answer.objects):
        return []
    entries = _current(choose(target, then, exact=not target.need).entries, now)
    return [entry for entry in entries if entry.state == MISSING]


def _current(entries: list[SceneObject], now: Search) -> list[SceneObject]:
    return [now.snapshot.entries[entry.id] for entry in entries]


def _meant(target: Description, past: Past, now: Search, then: Search) -> list[SceneObject]:
    """A thing can be described by its old place, and by its new one."""
    by_name = not target.is_anything and past.topic != "before"
    searches = [then] if past.topic in ("before", "missing") else [then, now]
    for exact in (True,) if past.form in ("whether", "count") else (True, False):
        if found := [e for search in searches for e in choose(target, search, exact).entries]:
            return _current(found, now)
    return _current(choose(target, now, exact=True).entries, now) * by_name


def _changed_ns(entry: SceneObject) -> int:
    if entry.state == MISSING:
        return entry.missing_since_ns
    return entry.moved_ns or entry.first_seen_ns


def _has(entry: SceneObject, topic: str, within_s: float | None, now_ns: int) -> bool:
    change = "missing" if entry.state == MISSING else "moved" * (entry.moved_from is not None)
    changes = {change: _changed_ns(entry)} if change else {}
    if entry.is_new and entry.state != MISSING:
        changes["new"] = entry.first_seen_ns
    return any(
        kind in WIDER.get(topic, (topic,))
        and (within_s is None or now_ns - at_ns <= within_s * NS_PER_S)
        for kind, at_ns in changes.items()
    )


def _changes(entries: list[SceneObject], now: Search, then: Search) -> str:
    parts = [_change(entry, now, then) for entry in entries[:MAX_LISTED]]
    return " ".join(parts) + f" And {len(entries) - MAX_LISTED} more." * (len(entries) > MAX_LISTED)


def _change(entry: SceneObject, now: Search, then: Search) -> str:
    if entry.state == MISSING:
        return last_sighting(entry, now, then)
    if entry.moved_from:
        return _move(entry, now, then)
    when = ago(entry.first_seen_ns, now.snapshot.stamp_ns)
    text = sentence(f"{mention(entry)} is new: it is {place_in(now, entry)[0]}")
    return text + f" I first saw it {when}." * bool(when)


def _move(entry: SceneObject, now: Search, then: Search) -> str:
    old, new = place_in(then, entry)[0], place_in(now, entry)[0]
    places = f"it is still {new}" if old == new else f"it was {old}, and is now {new}"
    when = ago(entry.moved_ns, now.snapshot.stamp_ns)
    text = sentence(f"{mention(entry)} moved {moved_m(entry):.1f} m: {places}")
    return text + f" I first saw it there {when}." * bool(when)


def _denial(
    topic: str, target: Description, meant: list[SceneObject], now: Search, then: Search
) -> str:
    """With what has happened instead, if the question was of some things only."""
    verb = DENIALS.get(topic, DENIALS["changed"])
    if len(meant) == 1 and not target.is_anything:
        text = f"I have not seen {mention(meant[0])} {verb}."
    else:
        text = f"I have seen no {described(target)} {verb}."
    others = [e for e in meant if not target.is_anything and _has(e, "displaced", None, 0)]
    return f"{text} {_changes(others, now, then)}".strip()


def _what_stayed(
    meant: list[SceneObject], changed: list[SceneObject], past: Past, now: Search, then: Search
) -> Answer:
    left = {entry.id for entry in changed}
    stayed = [entry for entry in meant if entry.id not in left]
    if past.form == "whether" and changed:
        return _answer(Status.ANSWERED, f"No. {_changes(changed, now, then)}", "no", changed)
    text = f"As far as I have seen: {listing(stayed)}." if stayed else "None."
    lead = "Yes. " * (past.form == "whether" and bool(stayed))
    return _answer(Status.ANSWERED, lead + text, _short_answer(past, stayed, now, then), stayed)


def _sightings(
    meant: list[SceneObject], past: Past, several: bool, now: Search, then: Search
) -> Answer:
    """Someone who asks where a thing was means one that is no longer there, if there is one."""
    if not several:
        missing = [entry for entry in meant if entry.state == MISSING]
        moved = [entry for entry in meant if entry.moved_from and past.topic == "before"]
        meant = missing + [entry for entry in moved if entry.state != MISSING] or meant
    meant = sorted(meant, key=lambda entry: -entry.last_seen_ns)
    text = " ".join(
        _move(entry, now, then)
        if past.topic == "before" and _has(entry, "moved", None, 0)
        else last_sighting(entry, now, then)
        for entry in meant[:MAX_LISTED]
    )
    status = Status.AMBIGUOUS if len(meant) > 1 and not several else Status.ANSWERED
    return _answer(status, text, _short_answer(past, meant, now, then), meant)


def _short_answer(past: Past, entries: list[SceneObject], now: Search, then: Search) -> str:
    if past.form == "count":
        return str(len(entries))
    if past.form == "whether":
        return "yes" if entries else "no"
    if not entries:
        return "none"
    first = entries[0]
    if past.form == "where":
        return place_in(then if past.topic == "before" or first.state == MISSING else now, first)[1]
    if past.form == "when":
        now_ns, seen = now.snapshot.stamp_ns, past.topic in ("seen", "before")
        return (seen_when(first, now_ns) if seen else ago(_changed_ns(first), now_ns)) or "unknown"
    return first.label


def _answer(status: Status, text: str, short: str, entries: list[SceneObject]) -> Answer:
    return Answer(status, text, short, tuple(ObjectSummary.of(entry, 1.0) for entry in entries))
