"""The token model: reading a scene, pointing at what a question means, and writing the reply."""

from typing import NamedTuple

import numpy as np
from scipy.special import logsumexp, softmax

from scene_llm_ros.geometry.pairs import unit
from scene_llm_ros.language.tokens.arithmetic import normed_linear
from scene_llm_ros.language.tokens.config import TokenConfig
from scene_llm_ros.language.tokens.decoders.decoder import Context, Decoder, Prediction
from scene_llm_ros.language.tokens.evidence import gather
from scene_llm_ros.language.tokens.findings import MAX_WRITTEN, findings_text
from scene_llm_ros.language.tokens.outcome import Pointing, Written
from scene_llm_ros.language.tokens.pointer import point
from scene_llm_ros.language.tokens.projectors import Features, Projectors
from scene_llm_ros.language.tokens.prompt import CLOSING, OPENING, label_pieces, word_pieces
from scene_llm_ros.language.tokens.prompt_objects import PromptObjects
from scene_llm_ros.language.tokens.sentence import Sentence
from scene_llm_ros.language.tokens.standpoint import Pose
from scene_llm_ros.language.tokens.tagger import reading_of, tag
from scene_llm_ros.runtime.weights import Weights

MAX_REPLY_TOKENS = 12


class Prefix(NamedTuple):
    context: Context
    keys: np.ndarray
    """One for each object, from its token as it went in and as the model has read it."""


class TokenModel:
    def __init__(self, config: TokenConfig, decoder: Decoder, trained: Weights) -> None:
        self._key_width, self._decoder, self._trained = config.key_width, decoder, trained
        self._page = config.max_objects
        self._projectors = Projectors(config, trained, decoder.spread)

    def read(self, prompt_objects: PromptObjects, features: Features) -> Prefix:
        """There are only so many identifier tokens, so more objects are read a page at a time.
        The question follows the first page, and the pointer weighs the keys of all."""
        pieces, embed = self._decoder.pieces, self._decoder.embed
        labels = np.stack([embed(own).mean(axis=0) for own in label_pieces(prompt_objects, pieces)])
        spans = (slice(first, first + self._page) for first in range(0, len(labels), self._page))
        pages = (
            self._read_page({name: own[span] for name, own in features.items()}, labels[span])
            for span in spans
        )
        first = next(pages)
        return Prefix(first.context, np.vstack([first.keys, *(page.keys for page in pages)]))

    def _read_page(self, features: Features, labels: np.ndarray) -> Prefix:
        pieces, embed, context = self._decoder.pieces, self._decoder.embed, self._decoder.start()
        tokens, opening = self._projectors(features, labels), embed(pieces(OPENING))
        states = context.feed(np.vstack([opening, *tokens, embed(pieces(CLOSING))]))
        ends = len(opening) - 1 + tokens.shape[1] * np.arange(1, len(tokens) + 1)
        both = np.hstack([unit(tokens[:, -1]), unit(states[ends])])
        return Prefix(
            context, normed_linear(both, self._trained / "key.0", self._trained / "key.1")
        )

    def point(
        self,
        context: Context,
        keys: np.ndarray,
        prompt_objects: PromptObjects,
        sentence: Sentence,
        pose: Pose | None,
    ) -> Pointing:
        """The question is fed to `context`. An ID in it becomes its object's identifier token."""
        identifiers, embed = self._projectors.identifiers, self._decoder.embed
        words = word_pieces(sentence, prompt_objects, self._decoder.pieces)
        parts = [
            identifiers[[own % self._page]] if isinstance(own, int) else embed(own) for own in words
        ]
        parts += list(self._trained["markers"][:, None])
        states = context.feed(np.vstack(parts))[np.cumsum([len(part) for part in parts]) - 1]
        means = np.stack([part.mean(axis=0) for part in parts])
        tags = tag(self._trained / "tagger", states, means, sentence)
        evidence = gather(prompt_objects, sentence, reading_of(tags, sentence), pose)
        rooms = np.stack(
            [
                keys[prompt_objects.room_of == own].mean(axis=0)
                for own in range(len(prompt_objects.rooms))
            ]
        )
        seg, loc = keys @ tags.seg / self._key_width, rooms @ tags.loc / self._key_width
        rank, truth, present = point(
            self._trained / "pointer", evidence, prompt_objects.room_of, seg, loc
        )
        return Pointing(
            prompt_objects, sentence, evidence, softmax(rank), np.exp(truth), float(np.exp(present))
        )

    def write(self, context: Context, keys: np.ndarray, pointing: Pointing) -> Written:
        decoder, found = self._decoder, pointing.found
        fed = decoder.embed(decoder.pieces(findings_text(len(found), *pointing.facts)))
        pieces: list[int] = []
        slots: list[int] = []
        for _ in range(MAX_REPLY_TOKENS):
            waiting = [slot for slot in found[:MAX_WRITTEN] if slot not in slots]
            if slots and not waiting:  # IDs end a reply, so another pass could only say "stop"
                break
            context.feed(fed)
            token = int(self._logits(context.predict(), keys, next(iter(waiting), -1)).argmax())
            if token == decoder.pieces.stop:
                break
            if token < decoder.words:
                pieces.append(token)
                fed = decoder.embed([token])
            else:
                slots.append(token - decoder.words)
                fed = self._projectors.identifiers[[slots[-1] % self._page]]
        return Written(decoder.pieces.text(pieces), slots)

    def _logits(self, prediction: Prediction, keys: np.ndarray, due: int) -> np.ndarray:
        """Over the vocabulary and then the scene's objects, so no other ID can be written.

        `due` is the slot of the next of the found objects that the reply has not named.
        """
        own = normed_linear(
            prediction.state, self._trained / "writer.0", self._trained / "writer.1"
        )
        boost = (20 + 4 * own[-1]) * (np.arange(len(keys)) == due) - 20
        objects = keys @ own[:-1] / self._key_width + boost
        return np.concatenate([prediction.logits, logsumexp(prediction.logits) + objects])
