"""Many questions behind one prefix, in one sequence, as if each came straight after it."""

from collections.abc import Sequence

import torch
from torch import Tensor

from scene_llm_ros.language.tokens.decoders.backbone import Backbone


def run_packed(
    backbone: Backbone, parts: Sequence[Tensor], whole: bool
) -> tuple[Sequence[Tensor], Sequence[Tensor]]:
    """From the embeddings of the prefix and of each question, to the states of each."""
    lengths, like = [len(part) for part in parts], backbone.table
    owner = torch.repeat_interleave(torch.tensor(lengths)).to(like.device)
    positions = [torch.arange(n) + lengths[0] * bool(index) for index, n in enumerate(lengths)]
    visible = ((owner[:, None] == owner) | (owner == 0)).tril()
    mask = torch.where(visible, 0, torch.finfo(like.dtype).min).to(like.dtype)
    with torch.autocast(like.device.type, torch.bfloat16, enabled=like.dtype == torch.bfloat16):
        middle, last = backbone(
            torch.cat(list(parts)),
            whole,
            attention_mask=mask[None, None],
            position_ids=torch.cat(positions)[None].to(like.device),
            use_cache=False,
        )
    return middle.split(lengths), last.split(lengths)
