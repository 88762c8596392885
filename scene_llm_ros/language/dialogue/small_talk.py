"""Taking off what is only said to be polite: "Great. And the sofa, if you can?"."""

from collections.abc import Sequence
from itertools import dropwhile, groupby

from scene_llm_ros.language.dialogue.words import MARKS, Word, joined, listed

MOST_UNKNOWN = 2  # words in an exclamation: "good job"
POLITE = ("filler", "yes", "if", "viewer")


def without_small_talk(words: list[Word]) -> list[Word]:
    """Whole clauses go from either end, unless nothing else is said."""
    runs = [list(run) for _, run in groupby(words, lambda word: word.role in MARKS)]
    clauses = [n for n, run in enumerate(runs) if run[0].role not in MARKS]
    meant = [n for n in clauses if not _is_small_talk(runs[n], is_last=n == clauses[-1])]
    meant = meant or [n for n in clauses if any(word.role == "word" for word in runs[n])]
    if not meant:
        return words
    kept = [word for run in runs[meant[0] : meant[-1] + 1] for word in run]
    said = list(dropwhile(lambda word: word.text in listed("openers"), kept))
    return (said or kept) + words[-1:] * (words[-1].role in MARKS)


def _is_small_talk(clause: Sequence[Word], is_last: bool) -> bool:
    text = " ".join(word.text for word in clause)
    if text in listed("tags"):  # "it is red, right?", but "right, the red one"
        return not is_last and text != "no"
    is_exclaimed = len(clause) <= MOST_UNKNOWN and all(w.role in ("word", "filler") for w in clause)
    return is_exclaimed or all(word.role in POLITE for word in clause)


def for_the_parser(words: Sequence[Word]) -> str:
    """Without hedges, or "no, and" and "again" around it, which the parser would try to read."""
    said = list(dropwhile(lambda word: word.role in (*MARKS, "and", "again", "no", "yes"), words))
    last = max((n for n, word in enumerate(said) if word.role not in MARKS), default=0)
    kept = (w for n, w in enumerate(said) if w.value != "hedge" and (n, w.role) != (last, "again"))
    return joined(kept).strip()
