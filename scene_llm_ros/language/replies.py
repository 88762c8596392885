"""Running a query, and choosing the status and the words of its answer."""

from scene_llm_ros.language.answer import Answer, ObjectSummary, Status
from scene_llm_ros.language.query import SUPERLATIVES, Description, Query
from scene_llm_ros.language.search import LIKELY_NOUN, Match, Search, rivals
from scene_llm_ros.language.sentences import MAX_LISTED, listing, mention, sentence, whereabouts
from scene_llm_ros.memory.objects import SceneObject
from scene_llm_ros.memory.snapshot import Snapshot
from scene_llm_ros.vocabulary.things import load_vocabulary


def reply(query: Query, search: Search, snapshot: Snapshot) -> Answer:
    exact = query.intent in ("count", "exists")
    groups = [_best(target, search, exact) for target in query.targets]
    if search.missing is not None and search.missing.viewer:
        return Answer(Status.BAD_REQUEST, "This scene has no camera pose, so give a viewpoint.")
    unnamed = any(not target.noun and target.object_id is None for target in query.targets)
    left_out = [*query.ignored, *search.unchecked]
    if left_out and (unnamed or (exact and any(groups))):
        # A yes, a count or a list of everything would pass for an answer to the whole question.
        words = " ".join(left_out)[:80]
        return Answer(Status.FAILED, f"I cannot work out {words!r}. Ask by name, colour or place.")

    lacking = [target for target, group in zip(query.targets, groups, strict=True) if not group]
    absence = " ".join(_absence(target, search, snapshot) for target in lacking)
    if lacking and query.intent == "exists":
        return Answer(Status.ANSWERED, f"No. {absence}", "no")
    if not any(groups):
        counted = query.intent == "count"
        return Answer(
            Status.ANSWERED if counted else Status.NOT_FOUND, absence, "0" if counted else "none"
        )

    matches = list({match.entry.id: match for group in groups for match in group}.values())
    undecided = any(
        len(group) > 1 and not target.several
        for target, group in zip(query.targets, groups, strict=True)
    )
    status, text, short = _wording(query, [match.entry for match in matches], undecided, snapshot)
    if matches[0].score < LIKELY_NOUN:
        search.warnings.append("The best match is a doubtful one.")
    objects = tuple(ObjectSummary.of(match.entry, match.score) for match in matches)
    return Answer(status, f"{sentence(text)} {absence}".strip(), short, objects)


def _best(target: Description, search: Search, exact: bool) -> list[Match]:
    matches = search.find(target, strict=exact)
    return matches if exact or target.several else rivals(matches)


def _wording(
    query: Query, entries: list[SceneObject], undecided: bool, snapshot: Snapshot
) -> tuple[Status, str, str]:
    """The status, the sentence and the short answer for objects that were found."""
    best, count = entries[0], len(entries)
    if query.intent == "count":
        return Status.ANSWERED, f"I count {count}: {listing(entries)}", str(count)
    if query.intent == "exists":
        return Status.ANSWERED, f"yes: {listing(entries)}", "yes"
    if query.intent == "color":
        text = "; ".join(
            f"{mention(e)} is {e.color or 'of unknown colour'}" for e in entries[:MAX_LISTED]
        )
        differ = undecided and len({entry.color for entry in entries}) > 1
        return Status.AMBIGUOUS if differ else Status.ANSWERED, text, best.color or "unknown"
    if undecided:
        return Status.AMBIGUOUS, f"{count} objects fit: {listing(entries)}", best.label
    if count > 1:
        return Status.ANSWERED, f"I found {count}: {listing(entries)}", best.label
    for relation in query.targets[0].relations:
        if relation.reverse or relation.name in SUPERLATIVES:
            return Status.ANSWERED, relation.statement(mention(best)), best.label
    return Status.ANSWERED, whereabouts(best, snapshot), best.label


def _absence(target: Description, search: Search, snapshot: Snapshot) -> str:
    """What is not there and, if a thing of that name is, where."""
    absent = search.missing or target
    text = sentence(f"I have seen no {absent.text()}")
    if absent.noun and absent.noun not in load_vocabulary().nouns:
        text = f"Nothing that I have seen goes by {absent.text()!r}. Ask for a thing by its name."
    constrained = target.colors or any(r.name not in SUPERLATIVES for r in target.relations)
    if constrained and (target.noun or target.object_id is not None):
        bare = Description(target.noun, object_id=target.object_id)
        for match in search.find(bare, strict=True)[:1]:
            color = f", and is {match.entry.color}" if target.colors and match.entry.color else ""
            text += " " + sentence(whereabouts(match.entry, snapshot) + color)
    return text
