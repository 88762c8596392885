"""The network that marks the words of a question."""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn.utils.rnn import pack_padded_sequence, pad_packed_sequence

from scene_llm_ros.language.tokens import tagger
from scene_llm_ros.language.tokens.reading import RELATIONS, ROLES, TRAITS
from scene_llm_ros.language.tokens.tagger import WORD_CUES

NEVER = -1e4


class Tags(NamedTuple):
    """A batch of `tagger.Tags`, padded to the longest question."""

    roles: Tensor
    relations: Tensor
    flags: Tensor
    seg: Tensor
    loc: Tensor

    def of(self, index: int) -> tagger.Tags:
        return tagger.Tags(*(own[index].detach().float().cpu().numpy() for own in self))


class Tagger(nn.Module):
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
