"""Talking: from notes to sentences."""

import re

from scene_llm_ros.language.talk.notes import ID
from scene_llm_ros.language.tokens.decoders.decoder import Decoder
from scene_llm_ros.memory.objects import MAX_ID, id_token

OPENING = "Notes:\n"
LETTERS = "BCDEFGHJKLMNOPQRSTUVWXYZ"  # A and I are words
MAX_TOKENS = 160


class Handles:
    """IDs as letters, dealt in the order of the notes. A pretrained model can copy a letter."""

    def __init__(self, notes: str) -> None:
        keys = dict.fromkeys(int(key) for key in ID.findall(notes))
        self._letters = dict(zip(keys, LETTERS, strict=False))

    def lettered(self, text: str) -> str:
        return ID.sub(lambda match: self._letters.get(int(match[1]), ""), text)

    def numbered(self, text: str) -> str:
        """A letter that was not dealt becomes an ID that no object can have."""
        keys = {letter: key for key, letter in self._letters.items()}
        return re.sub(rf"\b[{LETTERS}]\b", lambda m: id_token(keys.get(m[0], MAX_ID + 1)), text)


def say(decoder: Decoder, notes: str) -> str:
    handles, pieces, context = Handles(notes), list[int](), decoder.start(speaking=True)
    fed = decoder.pieces(OPENING) + decoder.pieces(handles.lettered(notes))
    while len(pieces) < MAX_TOKENS:
        context.feed(decoder.embed(fed))
        fed = [int(context.predict().logits.argmax())]
        if fed == [decoder.pieces.stop]:
            break
        pieces += fed
    return handles.numbered(decoder.pieces.text(pieces))
