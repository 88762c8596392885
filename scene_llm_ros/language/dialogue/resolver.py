"""From an utterance and its context to a move. `resolve` tries each way of leaning on the past."""

from dataclasses import replace

from scene_llm_ros.language.answer import Answer, Status
from scene_llm_ros.language.dialogue.choosing import Chooser
from scene_llm_ros.language.dialogue.context import Context
from scene_llm_ros.language.dialogue.fragments import fragment
from scene_llm_ros.language.dialogue.groups import of_the_group
from scene_llm_ros.language.dialogue.moves import Move, Pick, Say
from scene_llm_ros.language.dialogue.phrases import asks
from scene_llm_ros.language.dialogue.references import References
from scene_llm_ros.language.dialogue.remarks import remark_in
from scene_llm_ros.language.dialogue.scene import Scene
from scene_llm_ros.language.dialogue.selection import Selector
from scene_llm_ros.language.dialogue.unsaid import spelt_out
from scene_llm_ros.language.dialogue.words import Word, words_in

ALL_RIGHT = Answer(Status.ANSWERED, "All right.")


def resolve(said: str, scene: Scene, context: Context) -> Move:
    chooser = Chooser(scene, context)
    references = References(chooser)
    words = spelt_out(words_in(said, scene), scene, context.is_asking)
    move = _remark(words, chooser)
    move = move or (of_the_group if asks(words) else fragment)(words, references)
    return move or references.question(words, said)


def _remark(words: list[Word], chooser: Chooser) -> Move | None:
    context = chooser.context
    remark = remark_in(words, context.is_asking, chooser.scene)
    if remark in ("thanks", "cancel") or (remark == "yes" and not context.is_asking):
        return Say(ALL_RIGHT, drops_question=remark == "cancel")
    if remark == "neither" or (remark == "no" and context.is_asking):
        return chooser.another((*context.chosen, *context.candidates), Selector(), context.frame)
    if remark in ("other", "no"):
        return chooser.pick(Selector(is_other=True), context.frame)
    there = chooser.scene.present(context.candidates)
    if there and remark in ("either", "all", "yes"):  # after "yes", it can only ask again
        everyone = Pick(there, context.candidates, context.frame, Selector(several=remark == "all"))
        return replace(everyone, ids=there[:1]) if remark == "either" else everyone
    return None
