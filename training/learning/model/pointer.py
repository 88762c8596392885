"""The networks that score the rooms and the objects."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import logsigmoid

from scene_llm_ros.language.tokens.evidence import Evidence
from scene_llm_ros.language.tokens.measures import PAIR_CUES, STANDING_CUES, TRAIT_CUES
from scene_llm_ros.language.tokens.pointer import GAIN
from scene_llm_ros.language.tokens.prompt_objects import COLOR_CUES, NAME_CUES, ROOM_CUES
from scene_llm_ros.language.tokens.reading import RELATIONS, TRAITS

LATENT = 24  # learned ways in which one object can lie to another


class Pointed(NamedTuple):
    """For Q questions about the same N objects."""

    rank: Tensor
    """(Q, N) logits of being the one that is meant."""
    truth: Tensor
    """(Q, N) log-chances that all that is said holds."""
    present: Tensor
    """(Q,) log-chance that there is such a thing at all."""
    rooms: Tensor
    """(Q, rooms) logits."""


class Said(NamedTuple):
    """The chances that are in the questions' readings, as tensors that training can go through."""

    traits: Tensor
    relations: Tensor


class Weigher(nn.Module):
    def __init__(self, cues: int, hidden: int, outputs: int) -> None:
        super().__init__()
        self.straight = nn.Linear(cues, outputs)
        self.bent = nn.Sequential(
            nn.Linear(cues, hidden),
            nn.SiLU(),
            nn.Linear(hidden, hidden),
            nn.SiLU(),
            nn.Linear(hidden, outputs),
        )
        nn.init.zeros_(self.straight.weight)

    def forward(self, cues: Tensor) -> Tensor:
        return GAIN * (self.straight(cues) + self.bent(cues))


class Pointer(nn.Module):
    """Each condition gives a score, for ranking, and a truth, for counting."""

    def __init__(self) -> None:
        super().__init__()
        self.name = Weigher(NAME_CUES, 32, 3)
        self.color = Weigher(COLOR_CUES, 32, 3)
        self.room = Weigher(ROOM_CUES, 16, 2)
        self.trait = Weigher(TRAIT_CUES, 96, 2 * len(TRAITS))
        self.mark = Weigher(NAME_CUES + COLOR_CUES, 32, 1)
        self.pair = Weigher(PAIR_CUES, 64, LATENT)
        self.relation = Weigher(LATENT + 1 + STANDING_CUES, 64, 2 * len(RELATIONS))
        self.sway = nn.Parameter(torch.zeros(()))
        """How far [SEG] alone can say that a thing is there, whatever its label."""

    def forward(
        self,
        questions: Sequence[Evidence],
        room_of: np.ndarray,
        seg: Tensor | float = 0.0,
        loc: Tensor | float = 0.0,
        chances: Said | None = None,
    ) -> Pointed:
        """`seg` and `loc` are those tokens' dot products with each object's and each room's key."""
        score, named, present = self.name(self._stack([q.names for q in questions])).unbind(-1)
        rank, truth = score + seg, logsigmoid(named + seg)
        present = logsigmoid(present + GAIN**2 * self.sway * seg)

        colors = self._stack([q.colors for q in questions])
        said, (score, true, there) = colors[..., 0], self.color(colors).unbind(-1)
        rank, truth = rank + said * score, truth + said * logsigmoid(true)
        present = present + said * logsigmoid(there)

        rooms = self._stack([q.rooms for q in questions])
        said, (score, meant) = rooms[..., 0], self.room(rooms).unbind(-1)
        meant = meant + loc
        rank = rank + (said * (score + loc))[:, room_of]
        truth = truth + (said * logsigmoid(meant))[:, room_of]

        traits, relations = chances or Said(
            self._stack([q.reading.traits for q in questions]),
            self._tensor(np.concatenate([q.reading.relations for q in questions])),
        )
        score, true = _mixed(self.trait(self._stack([q.traits for q in questions])), traits)
        rank, truth = rank + score, truth + true
        if owners := [index for index, q in enumerate(questions) for _ in q.landmarks]:
            score, true = self._relations(questions, relations)
            index = torch.tensor(owners, device=rank.device)
            rank, truth = rank.index_add(0, index, score), truth.index_add(0, index, true)
        return Pointed(rank, truth, present.amax(dim=1), meant)

    def _relations(self, questions: Sequence[Evidence], chances: Tensor) -> tuple[Tensor, Tensor]:
        """For each landmark word and each object. A word means whichever object suits best."""
        words = [mark for question in questions for mark in question.landmarks]
        names, pairs, usable = (
            self._tensor(np.concatenate([getattr(word, field) for word in words]))
            for field in ("names", "pairs", "usable")
        )
        meant = (self.mark(names).sigmoid() * usable)[..., None]
        latent = torch.cat([self.pair(pairs).sigmoid() * meant, meant], dim=-1)
        best = [part.amax(dim=0) for part in latent.split([len(word.names) for word in words])]
        cues = torch.cat([2 * torch.stack(best), self._stack([w.standing for w in words])], dim=-1)
        return _mixed(self.relation(cues), chances)

    def _stack(self, arrays: Sequence[np.ndarray]) -> Tensor:
        return self._tensor(np.stack(arrays))

    def _tensor(self, array: np.ndarray) -> Tensor:
        return torch.as_tensor(array).to(self.name.straight.weight)


def _mixed(outputs: Tensor, chances: Tensor) -> tuple[Tensor, Tensor]:
    """The score and the truth of each condition, (Q, N, 2 K), by the chance that it was said."""
    score, true = outputs.chunk(2, dim=-1)
    return (score @ chances[..., None])[..., 0], (logsigmoid(true) @ chances[..., None])[..., 0]
