"""From the language model's states to a reading of the question."""

from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.utils.rnn import pack_padded_sequence, pad_packed_sequence

from scene_llm_ros.language.tokens.reading import RELATIONS, ROLES, TRAITS, Reading
from scene_llm_ros.language.tokens.sentence import Sentence
from scene_llm_ros.vocabulary.colors import color_words

WORD_CUES = 4
MARKERS = 2  # [LOC] and [SEG] follow the words
MAX_LANDMARKS = 4
LEAST_CHANCE = 0.25  # for a word to be a landmark, or a trait to have been said
NEVER = -1e4


class Tags(NamedTuple):
    """Logits for Q questions of up to W words and markers."""

    roles: Tensor
    """(Q, W, ROLES), to be normalised over W. [SEG] takes a role that no word plays."""
    relations: Tensor
    """(Q, W, RELATIONS + 1). The last is for a word that is no landmark."""
    flags: Tensor
    """(Q, TRAITS + 2): the traits, `many` and `need`."""
    seg: Tensor
    """(Q, key width): what to look for among the objects' keys."""
    loc: Tensor


class Tagger(nn.Module):
    """A causal model cannot look ahead, so a small two-way network goes over its states."""

    def __init__(self, width: int, hidden: int, key_width: int) -> None:
        super().__init__()
        self.state, self.word, self.marker = (
            nn.Sequential(nn.LayerNorm(width), nn.Dropout(0.25), nn.Linear(width, hidden))
            for _ in range(3)
        )
        self.cue = nn.Linear(WORD_CUES, hidden)
        self.both_ways = nn.GRU(hidden, hidden, 2, batch_first=True, bidirectional=True)
        self.sizes = [len(ROLES), len(RELATIONS) + 1, len(TRAITS) + 2]
        self.tag = nn.Sequential(
            nn.Linear(3 * hidden, 2 * hidden), nn.SiLU(), nn.Linear(2 * hidden, sum(self.sizes))
        )
        self.query = nn.Linear(3 * hidden, key_width)
        nn.init.zeros_(self.query.weight)
        nn.init.zeros_(self.query.bias)
        nn.init.constant_(self.tag[-1].bias[-self.sizes[-1] :], -4.0)  # few traits are ever said

    def forward(self, states: Tensor, words: Tensor, cues: Tensor, lengths: Tensor) -> Tags:
        """Hidden states and input embeddings, (Q, W, width). `lengths` count the markers."""
        each, device = torch.arange(len(lengths)), states.device
        own = self.state(states) + self.word(words) + self.cue(cues)
        own = own + 0.2 * self.marker(states[each, lengths - 1])[:, None]
        packed = pack_padded_sequence(own, lengths, batch_first=True, enforce_sorted=False)
        around = pad_packed_sequence(self.both_ways(packed)[0], batch_first=True)[0]
        read = torch.cat([own / 2, around], dim=-1)
        padding = (torch.arange(read.shape[1]) >= lengths[:, None]).to(device)[..., None]
        roles, relations, flags = (2 * self.tag(read)).split(self.sizes, dim=-1)
        return Tags(
            roles.masked_fill(padding, NEVER),
            relations,
            flags.masked_fill(padding, NEVER).logsumexp(dim=1),
            *(self.query(read[each, lengths - back]) for back in (1, 2)),
        )


def word_cues(sentence: Sentence) -> np.ndarray:
    """What the vocabulary knows of each word, (words + MARKERS, WORD_CUES)."""
    cues = np.zeros((len(sentence.words) + MARKERS, WORD_CUES), np.float32)
    for index, word in enumerate(sentence.words):
        noun = sentence.nouns.get(index)
        ends = noun is not None and noun[2] == index + 1
        cues[index] = noun is not None, ends, word in color_words(), index in sentence.ids
    return cues


def reading_of(tags: Tags, index: int, sentence: Sentence) -> Reading:
    count = len(sentence.words)
    players = tags.roles[index].argmax(dim=0).tolist()
    roles = {role: word for role, word in zip(ROLES, players, strict=True) if word < count}
    relations, flags = tags.relations[index, :count].softmax(dim=-1), tags.flags[index].sigmoid()
    choices = (tags.roles[index].softmax(0).amax(0), relations.amax(1), flags.maximum(1 - flags))
    sureness, chances = torch.cat(choices).prod().item(), relations[:, :-1].cpu().numpy()
    # The words of one noun share its part, and the target is not its own landmark.
    by_noun: dict[int, int] = {}
    for word in np.argsort(-chances.sum(axis=1)).tolist():
        if chances[word].sum() >= LEAST_CHANCE and word != roles.get("target"):
            by_noun.setdefault(sentence.nouns.get(word, ("", word))[1], word)
    landmarks = sorted(list(by_noun.values())[:MAX_LANDMARKS])
    *traits, many, need = flags.tolist()
    said = np.array(traits) * (np.array(traits) >= LEAST_CHANCE)
    return Reading(
        roles, tuple(landmarks), chances[landmarks], said, many > 0.5, need > 0.5, sureness
    )
