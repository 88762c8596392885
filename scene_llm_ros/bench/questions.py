"""The questions that the timings ask."""

import random

from scene_llm_ros.memory.snapshot import Snapshot

# For a live room, whose objects are not known beforehand.
ROOM_QUESTIONS = (
    "where is the chair?",
    "what is on the table?",
    "how many chairs are there?",
    "the chair closest to the table",
    "where can I sit?",
    "is there a mug next to the book?",
    "what colour is the largest chair?",
)
WORDINGS = ("where is the {0}?", "the {0} closest to the {1}", "is there a {0} next to the {1}?")
FORMS = {
    "name": "where is the {color} {a}?",
    "looks": "bring me the {looks} {a}",
    "relation": "the {a} closest to the {b} that is next to the {c}",
    "side": "facing the {c}, which {a} is left of the {b}?",
    "count": "how many {color} things are on the {a}?",
    "anything": "what is near the {color} {a}?",
}
COLORS = ("red", "white", "black", "brown", "grey", "blue")
LOOKS = ("wooden", "striped", "shiny", "plastic", "worn", "patterned", "padded", "dusty")
PER_KIND = 30


def questions_about(snapshot: Snapshot, count: int) -> list[str]:
    labels = list(dict.fromkeys(entry.label for entry in snapshot.present)) or ["mug"]
    return [
        WORDINGS[n % len(WORDINGS)].format(labels[n % len(labels)], labels[(n + 1) % len(labels)])
        for n in range(count)
    ]


def varied_questions(scene: Snapshot, needs: list[str]) -> list[tuple[str, str]]:
    """Pairs of a kind and a text, no two alike. Some are sampled from `needs`."""
    chance, labels = random.Random(0), sorted({entry.label for entry in scene.objects})
    asked = dict.fromkeys(chance.sample(needs, PER_KIND), "need")
    for kind, form in list(FORMS.items()) * PER_KIND:
        a, b, c = chance.choices(labels, k=3)
        words = {"color": chance.choice(COLORS), "looks": chance.choice(LOOKS)}
        asked[form.format(a=a, b=b, c=c, **words)] = kind
    return [(asked[text], text) for text in chance.sample(list(asked), len(asked))]
