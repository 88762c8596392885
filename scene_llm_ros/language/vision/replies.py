"""Wording what was seen. What the model has read is quoted, and is never parsed or obeyed."""

from collections.abc import Sequence
from dataclasses import replace

from scene_llm_ros.language.answer import Answer, ObjectSummary, Status
from scene_llm_ros.language.reply.last_seen import ago
from scene_llm_ros.language.text.sentences import listing, mention, sentence
from scene_llm_ros.language.vision.judging import NOTHING, Finding
from scene_llm_ros.language.vision.question import VisualQuestion
from scene_llm_ros.memory.objects import SceneObject
from scene_llm_ros.memory.snapshot import Snapshot

OLD_VIEW_NS = 120_000_000_000


def about_subject(
    asked: VisualQuestion, findings: list[Finding], unseen: list[SceneObject]
) -> Answer:
    """`findings` are of the objects that the subject may be, and `unseen` are more of those."""
    told = [finding for finding in findings if finding.words]
    if not told:
        return _answer(
            Status.FAILED,
            f"I cannot tell from what I have seen of {_listed(findings)}.",
            "",
            [],
            findings,
        )
    shorts = [finding.words.casefold() for finding in told]
    short = max(shorts, key=shorts.count)
    is_plural = asked.subject.head.plural
    if is_plural and asked.form == "whether" and len(set(shorts)) > 1:
        short = "yes" if sum(own.log_odds for own in told) > 0 and not asked.of_all else "no"
    if len(set(shorts)) == 1 and asked.form in ("whether", "either"):
        text = f"{sentence(short)[:-1]}, from what I have seen of {_listed(told)}."
    else:
        text = " ".join(_statement(asked, finding) for finding in told)
    if unseen:
        text += f" I did not look at {listing(unseen)}."
    is_settled = is_plural or (len(set(shorts)) == 1 and not unseen)
    entries = [*(finding.entry for finding in findings), *unseen]
    if not is_settled:
        return _answer(Status.AMBIGUOUS, text, short, entries, findings)
    return _answer(Status.ANSWERED, text, short, entries, findings)


def of_search(
    asked: VisualQuestion,
    found: list[Finding],
    findings: list[Finding],
    unseen: list[SceneObject],
    several: bool,
) -> Answer:
    """`found` passed, of the `findings` that were looked at. `unseen` might have passed too."""
    entries = [finding.entry for finding in found]
    left_out = f" I did not look at {listing(unseen)}." if unseen else ""
    if asked.form == "count":
        text = f"I count {len(found)}" + (
            f": {listing(entries)}." if found else f". I looked at {_listed(findings)}."
        )
        return _answer(
            Status.ANSWERED, text + left_out, str(len(found)), entries, found or findings
        )
    if not found:
        text = f"I see no {asked.caption}. I looked at {_listed(findings)}.{left_out}"
        if asked.form == "exists":
            return _answer(Status.ANSWERED, f"No. {text}", "no", [], findings)
        return _answer(Status.NOT_FOUND, text, "none", [], findings)
    if asked.form == "exists":
        return _answer(Status.ANSWERED, f"Yes: {listing(entries)}.", "yes", entries, found)
    if len(found) > 1 and not several:
        text = f"{len(found)} objects fit: {listing(entries)}."
        return _answer(Status.AMBIGUOUS, text, entries[0].label, entries, found)
    text = f"I found {listing(entries)}.{left_out * several}"
    return _answer(Status.ANSWERED, text, entries[0].label, entries, found)


def not_seen(asked: VisualQuestion) -> Answer:
    text = f"I have seen no {asked.subject.phrase}, as far as I can tell."
    return Answer(Status.NOT_FOUND, text, "none", reasoner="vision")


def with_age(answer: Answer, snapshot: Snapshot) -> Answer:
    """A state may have changed since, so an old view is owned up to."""
    oldest_ns = min((view.stamp_ns for view in answer.views), default=snapshot.stamp_ns)
    if snapshot.is_video or snapshot.stamp_ns - oldest_ns < OLD_VIEW_NS:
        return answer
    when = ago(oldest_ns, snapshot.stamp_ns)
    return replace(answer, answer=f"{answer.answer} I saw that {when}.") if when else answer


def _statement(asked: VisualQuestion, finding: Finding) -> str:
    thing, words = mention(finding.entry), finding.words
    if asked.form == "text":
        return sentence(
            f"I see no text on {thing}" if words == NOTHING else f'{thing} says "{words}"'
        )
    if asked.form == "contents":
        return sentence(
            f"{thing} looks empty" if words == NOTHING else f"in {thing} I see: {words}"
        )
    return sentence(f"{thing}: {words}")


def _listed(findings: Sequence[Finding]) -> str:
    return listing([finding.entry for finding in findings])


def _answer(
    status: Status, text: str, short: str, entries: Sequence[SceneObject], seen: Sequence[Finding]
) -> Answer:
    views = (own.view for own in seen)
    return Answer(status, text, short, tuple(map(ObjectSummary.of, entries)), views=tuple(views))
