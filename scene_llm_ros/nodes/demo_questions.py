"""What the demo asks: a recording's own questions or, if it has none, some that suit its map."""

from pathlib import Path

from scene_llm_ros.files import read_text
from scene_llm_ros.language.request import Request, read_question_line
from scene_llm_ros.memory.snapshot import Snapshot
from scene_llm_ros.vocabulary.things import load_vocabulary
from scene_llm_ros.vocabulary.words import plural

UNLIKELY = ("bicycle", "bathtub", "treadmill", "giraffe")
SHOWN = 6


def listed_questions(recording: Path) -> list[str]:
    """An even sample of its `questions.jsonl`, which was written without seeing the map."""
    if not (path := recording / "questions.jsonl").is_file():
        return []
    lines = [line for line in read_text(path).split("\n") if line.strip()]
    spread = lines[:: max(len(lines) // SHOWN, 1)][:SHOWN]
    return [read_question_line(line, Request(""))[0].question for line in spread]


def questions_about(scene: Snapshot) -> list[str]:
    """Questions about the most confident objects, and then about one that is absent."""
    ranked = sorted(scene.objects, key=lambda entry: -entry.score * entry.sightings)
    labels = list(dict.fromkeys(entry.label for entry in ranked))
    known = {noun for label in labels for noun in load_vocabulary().nouns_for(label)}
    absent = f"Where is the {next(noun for noun in UNLIKELY if noun not in known)}?"
    if not labels:
        return [absent]
    first, second, third = (labels * 3)[:3]
    commonest = max(labels[:5], key=[entry.label for entry in ranked].count)
    return [
        f"Where is the {second}?",
        f"How many {plural(commonest)} are there?",
        f"What is on the {first}?",
        f"Which {commonest} is closest to the {third if third != commonest else first}?",
        f"What colour is the {third}?",
        absent,
    ]
