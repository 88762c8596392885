"""BLIP (Li et al., 2022), fine-tuned for visual question answering. It cannot read print."""

import re

import numpy as np
from scipy.special import log_softmax
from tokenizers import Tokenizer

from scene_llm_ros.language.vision.blip_graphs import (
    DECODER,
    ENCODER,
    blip_answer,
    blip_picture,
    blip_question,
)
from scene_llm_ros.language.vision.tower import Tower
from scene_llm_ros.runtime.graph import Graph
from scene_llm_ros.runtime.hub import Model, fetch_model
from scene_llm_ros.runtime.llama import HIDDEN
from scene_llm_ros.runtime.loader import Runtime
from scene_llm_ros.runtime.weights import Weights, weights_of

SIDE = 0.75  # of the model's own. Most views are smaller still, and it takes half the time
MOST_QUESTION_TOKENS, MOST_ANSWER_TOKENS = 64, 6
JOINER = re.compile(r" (['-]) ")  # the tokenizer spaces these out: "campbell ' s"


def blip_tower(runtime: Runtime, model: Model) -> Tower:
    config = model.read_json("config.json")["vision_config"]
    side_px = config["patch_size"] * round(SIDE * config["image_size"] / config["patch_size"])
    return Tower(runtime, model, blip_picture, side_px)


class Blip:
    def __init__(self, runtime: Runtime, name: str) -> None:
        model = fetch_model(name, "vqa_model")
        config, weights = model.read_json("config.json"), weights_of(model)
        vision, text = config["vision_config"], config["text_config"]
        self.tower = blip_tower(runtime, model)
        words, patches = (((1, -1, own["hidden_size"]), "float32") for own in (text, vision))
        stages = (
            (blip_question, {"words": words, "picture": patches}, "question"),
            (
                blip_answer,
                {"words": words, "question": words, "mask": ((-1, -1), "float32")},
                "logits",
            ),
        )
        self._question, self._answer = (
            runtime.load(Graph(model, own, inputs, (output,), int8="blockwise", suits_engine=False))
            for own, inputs, output in stages
        )
        self._asked, self._said = (_Embeddings(weights / part) for part in (ENCODER, DECODER))
        self._start, self._end = text["bos_token_id"], text["sep_token_id"]
        self._tokenizer = Tokenizer.from_file(str(model.folder / "tokenizer.json"))
        self._tokenizer.encode_special_tokens = True
        self._tokenizer.enable_truncation(MOST_QUESTION_TOKENS)
        self._yes_and_no: list[int] = self._tokenizer.encode("yes no", add_special_tokens=False).ids

    def ask(self, picture: np.ndarray, question: str) -> np.ndarray:
        """The question's tokens, once they have attended to the picture's."""
        return self._question(self._asked(self._tokenizer.encode(question).ids), picture)[0]

    def log_chances(self, question: np.ndarray, said: tuple[int, ...] = ()) -> np.ndarray:
        """Of the answer's next token."""
        count = len(said) + 1
        mask = np.triu(np.full((count, count), HIDDEN, np.float32), 1)
        logits = self._answer(self._said([self._start, *said]), question, mask)[0]
        return np.asarray(log_softmax(logits[0]))

    def log_odds(self, question: np.ndarray) -> float:
        """Of a yes against a no."""
        yes, no = self.log_chances(question)[self._yes_and_no]
        return float(yes - no)

    def write(self, question: np.ndarray) -> tuple[str, list[float]]:
        """The likeliest token each time. Gives each one's chance too."""
        pieces, chances = list[int](), list[float]()
        while len(pieces) < MOST_ANSWER_TOKENS:
            log_chances = self.log_chances(question, tuple(pieces))
            if (best := int(log_chances.argmax())) == self._end:
                break
            pieces.append(best)
            chances.append(float(np.exp(log_chances[best])))
        return JOINER.sub(r"\1", self._tokenizer.decode(pieces)), chances


class _Embeddings:
    """Kept out of the graph, where they would take twice the memory."""

    def __init__(self, weights: Weights) -> None:
        self._words = weights["embeddings.word_embeddings.weight"].astype(np.float16)
        self._places = weights["embeddings.position_embeddings.weight"]

    def __call__(self, pieces: list[int]) -> np.ndarray:
        return np.asarray(self._words[pieces] + self._places[: len(pieces)])[None]
