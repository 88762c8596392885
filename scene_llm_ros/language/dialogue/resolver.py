"""From an utterance and its context to a move. `resolve` tries each way of leaning on the past."""

from dataclasses import replace

from scene_llm_ros.language.answer import Answer, Status
from scene_llm_ros.language.dialogue.choosing import Chooser
from scene_llm_ros.language.dialogue.context import Context
from scene_llm_ros.language.dialogue.fragments import fragment
from scene_llm_ros.language.dialogue.groups import of_the_group
from scene_llm_ros.language.dialogue.moves import Ask, Move, Pick, Say
from scene_llm_ros.language.dialogue.phrases import asks, is_description, named_phrases
from scene_llm_ros.language.dialogue.pronouns import outward
from scene_llm_ros.language.dialogue.references import References
from scene_llm_ros.language.dialogue.remarks import remark_in
from scene_llm_ros.language.dialogue.scene import Scene
from scene_llm_ros.language.dialogue.selection import Selector
from scene_llm_ros.language.dialogue.small_talk import without_small_talk
from scene_llm_ros.language.dialogue.tagging import words_in
from scene_llm_ros.language.dialogue.unsaid import spelt_out
from scene_llm_ros.language.dialogue.words import Word

ALL_RIGHT = Answer(Status.ANSWERED, "All right.")
NOTHING_YET = Answer(
    Status.BAD_REQUEST, "We have spoken of no object yet. Name the thing: 'where is the mug?'."
)
MOST_UNKNOWN = 1  # words. With more it may be a need, which the reasoner should hear


def resolve(said: str, scene: Scene, context: Context) -> Move:
    chooser = Chooser(scene, context)
    references = References(chooser)
    if is_description(words := words_in(said, scene)):
        return Ask(said)
    words = spelt_out(without_small_talk(words), scene, context)
    if not context.question:
        return Say(NOTHING_YET) if _leans_on_the_past(words) else Ask(said)
    move = _remark(words, chooser)
    move = move or (of_the_group if asks(words) else fragment)(words, references)
    move = move or references.question(words, said)
    if isinstance(move, Ask) and context.is_asking and not asks(words):
        return replace(move, is_reply=True)
    return move


def _leans_on_the_past(words: list[Word]) -> bool:
    """A reasoner would guess at what "it" is."""
    if sum(word.role == "word" for word in words) > MOST_UNKNOWN:
        return False
    is_other = any(word.role in ("other", "ordinal") for word in words) and not named_phrases(words)
    is_other = is_other and any(word.role == "one" for word in words)
    return is_other or (asks(words) and bool(outward(words)))


def _remark(words: list[Word], chooser: Chooser) -> Move | None:
    context = chooser.context
    remark = remark_in(words, chooser)
    if remark in ("thanks", "cancel") or (remark == "yes" and not context.is_asking):
        return Say(ALL_RIGHT, drops_question=remark == "cancel")
    if remark == "neither" or (remark == "no" and context.is_asking):
        return chooser.another((*context.chosen, *context.candidates), Selector(), context.frame)
    if remark in ("other", "no"):
        return chooser.pick(Selector(is_other=True), context.frame)
    if remark == "another":
        return chooser.another(context.chosen or context.candidates, Selector(), context.frame)
    if remark == "else":
        return chooser.the_rest()
    if remark == "repeat" and not context.is_asking:
        return Ask(context.question)
    there = chooser.scene.present(context.candidates)
    if there and remark in ("either", "all", "yes", "repeat"):  # the last two ask it again
        everyone = Pick(there, context.candidates, context.frame, Selector(several=remark == "all"))
        return replace(everyone, ids=there[:1]) if remark == "either" else everyone
    return None
