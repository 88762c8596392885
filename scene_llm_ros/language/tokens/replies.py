"""From what the model pointed at and wrote, to an answer."""

from scene_llm_ros.language.answer import Answer, ObjectSummary, Status
from scene_llm_ros.language.search.matching import LIKELY
from scene_llm_ros.language.talk.notes import ID
from scene_llm_ros.language.text.sentences import listing, sentence
from scene_llm_ros.language.tokens.evidence import LEAST_FIT, room_of, target_of
from scene_llm_ros.language.tokens.findings import NOTHING
from scene_llm_ros.language.tokens.outcome import Pointing, Written
from scene_llm_ros.language.tokens.prompt_objects import PromptObjects
from scene_llm_ros.language.tokens.reading import RELATIONS, TRAITS
from scene_llm_ros.vocabulary.words import split_words

RIVAL_SHARE = 0.7  # of the best object's chance, to be as good an answer


def answer_of(pointing: Pointing, written: Written) -> Answer:
    """Whatever the reply says of the findings must be what they say: a small model invents."""
    found, many = pointing.found, pointing.evidence.reading.many
    short, explanation = written.short, explained(pointing)
    if short == NOTHING or (written.is_tally and not many):  # one best guess is no count or yes
        short = ""
    if short.isdecimal():
        short = str(len(found))
    elif short in ("yes", "no"):
        short = "yes" if found else "no"
    elif not found:
        return Answer(Status.NOT_FOUND, "I have seen nothing that fits.", NOTHING, (), explanation)
    elif short not in ("", *(" ".join(split_words(fact)) for fact in pointing.facts)):
        text = "I cannot tell. Ask by name, colour, size or place."
        return Answer(Status.FAILED, text, explanation=explanation)
    slots = list(dict.fromkeys([*(slot for slot in written.slots if slot in found), *found]))
    if not many and found and not short:
        slots = rivals(pointing)
    entries = [pointing.prompt_objects.entries[slot] for slot in slots]
    undecided = len(slots) > 1 and not many
    if not entries:
        text = f"{sentence(short)} I have seen nothing that fits."
    else:
        lead = f"{len(slots)} objects fit:" if undecided else "I found"
        text = sentence(f"{short}: {listing(entries)}" if short else f"{lead} {listing(entries)}")
    return Answer(
        Status.AMBIGUOUS if undecided else Status.ANSWERED,
        text,
        short or entries[0].label,
        tuple(
            ObjectSummary.of(pointing.prompt_objects.entries[s], float(pointing.chances[s]))
            for s in slots
        ),
        explanation,
        _warnings(pointing, slots),
    )


def plain_answer(text: str, prompt_objects: PromptObjects) -> Answer:
    """From the text of a model with the plain read-out. An ID that no object has is taken out."""
    text = ID.sub(lambda match: match[0] * (int(match[1]) in prompt_objects.slot_of), text)
    named = [
        prompt_objects.entries[prompt_objects.slot_of[int(key)]]
        for key in dict.fromkeys(ID.findall(text))
    ]
    words = " ".join(split_words(ID.sub("", text)))
    if not named and words in ("", "no", NOTHING):
        return Answer(Status.NOT_FOUND, "I have seen nothing that fits.", words or NOTHING)
    objects, warning = tuple(map(ObjectSummary.of, named)), "Only the IDs have been checked."
    return Answer(Status.ANSWERED, text, words or named[0].label, objects, warnings=(warning,))


def _warnings(pointing: Pointing, slots: list[int]) -> tuple[str, ...]:
    prompt_objects, words, reading = (
        pointing.prompt_objects,
        pointing.sentence,
        pointing.evidence.reading,
    )
    things = map(words.described, reading.landmarks)
    texts = [
        f"I have seen no {t.noun}." for t in things if prompt_objects.fits(t).max() < LEAST_FIT
    ]
    if (
        slots
        and prompt_objects.fits(target_of(words, reading))[prompt_objects.rows[slots[0]]] < LIKELY
    ):
        label = prompt_objects.entries[slots[0]].label
        texts.append(f"The best match is a doubtful one: it is labelled {label}.")
    return tuple(dict.fromkeys(texts))


def rivals(pointing: Pointing) -> list[int]:
    """The best slot, and any that are about as likely."""
    chances = pointing.chances
    order = (-chances).argsort(kind="stable").tolist()
    return [slot for slot in order if chances[slot] >= RIVAL_SHARE * chances.max()]


def explained(pointing: Pointing) -> str:
    words, reading = pointing.sentence, pointing.evidence.reading
    target = target_of(words, reading)

    def thing(word: int) -> str:
        return words.described(word).noun or words.words[word]

    parts = ["all" if reading.many else "one"]
    parts += [thing(reading.roles["target"])] if not (target.need or target.is_anything) else []
    parts += ["for a need"] * reading.need
    parts += [words.words[reading.roles["color"]]] if "color" in reading.roles else []
    parts += [trait for trait, chance in zip(TRAITS, reading.traits, strict=True) if chance > 0.5]
    for word, chances in zip(reading.landmarks, reading.relations, strict=True):
        parts.append(f"{RELATIONS[chances.argmax()]}: {thing(word)}")
    parts += [
        f"{role}: {thing(reading.roles[role])}"
        for role in ("faced", "stood")
        if role in reading.roles
    ]
    parts += [f"room: {room}"] if (room := room_of(pointing.prompt_objects, words, reading)) else []
    return f"Read as: {', '.join(parts).replace('_', ' ')}."
