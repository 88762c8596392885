"""A sentence encoder: texts of like meaning become unit vectors that lie close together."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property

import numpy as np
from tokenizers import Tokenizer

from scene_llm_ros.encoders.bert import mean_of_tokens
from scene_llm_ros.errors import ModelError, one_line
from scene_llm_ros.runtime.graph import Graph, Inputs, Network
from scene_llm_ros.runtime.hub import fetch_model
from scene_llm_ros.runtime.loader import Runtime

MAX_TOKENS = 128  # the length at which sentence-transformers trained its models
TEXTS_PER_BATCH = 64
USUAL_TOKENS = 12  # a question's
SAMPLE_BATCHES = (
    ["it is too dark to read in here"],
    ["a mug", "the door", "my keys"],
    ["where did I leave the small red box? " * 20],
)


class SentenceEncoder:
    """The network is loaded only when there is a text to encode."""

    def __init__(self, runtime: Runtime, name: str) -> None:
        self._runtime = runtime
        self.model = fetch_model(name, "sentence_encoder")
        self.width: int = self.model.read_json("config.json")["hidden_size"]

    def encode(self, texts: Sequence[str]) -> np.ndarray:
        """One row a text. Texts of one length run together, so no time goes on padding."""
        tokens = [self._tokens(text) for text in texts]
        by_length = defaultdict(list)
        for row, ids in enumerate(tokens):
            by_length[len(ids)].append(row)
        vectors = np.empty((len(texts), self.width), np.float32)
        for rows in by_length.values():
            for start in range(0, len(rows), TEXTS_PER_BATCH):
                batch = rows[start : start + TEXTS_PER_BATCH]
                vectors[batch] = self._network(*_inputs([tokens[i] for i in batch]))[0]
        return vectors

    def has_token(self, word: str) -> bool:
        return self._tokenizer.token_to_id(word) is not None

    def _tokens(self, text: str) -> list[int]:
        # JSON and command lines can carry lone surrogates, which the tokenizer refuses.
        return self._tokenizer.encode(text.encode(errors="ignore").decode()).ids

    @cached_property
    def _tokenizer(self) -> Tokenizer:
        try:
            tokenizer = Tokenizer.from_file(str(self.model.folder / "tokenizer.json"))
        except Exception as error:  # tokenizers raises nothing narrower
            raise ModelError(
                f"tokenizer.json of {self.model.name} is damaged: {one_line(error)}."
            ) from error
        tokenizer.no_padding()
        tokenizer.enable_truncation(MAX_TOKENS)
        return tokenizer

    @cached_property
    def _network(self) -> Network:
        graph = Graph(
            self.model,
            mean_of_tokens,
            {"positions": ((1, -1), "int64"), "tokens": ((-1, -1), "int64")},
            ("embedding",),
            free_sizes={0: (1, TEXTS_PER_BATCH), 1: (USUAL_TOKENS, MAX_TOKENS)},
            samples=lambda _: [self._sample(texts) for texts in SAMPLE_BATCHES],
        )
        return self._runtime.load(graph)

    def _sample(self, texts: Sequence[str]) -> Inputs:
        rows = [self._tokens(text) for text in texts]
        length = min(map(len, rows))  # another model's tokenizer may split the words otherwise
        return _inputs([row[:length] for row in rows])


def _inputs(rows: Sequence[list[int]]) -> Inputs:
    return np.arange(len(rows[0]), dtype=np.int64)[None], np.array(rows, np.int64)
