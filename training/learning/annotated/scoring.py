"""Scoring a checkpoint's pointing on held-out questions, before and after training."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from scene_llm_ros.language.request import Request
from scene_llm_ros.language.search.indexer import Indexer
from scene_llm_ros.language.tokens.reasoner import TokenReasoner
from scene_llm_ros.settings import ModelSettings, ReasonerSettings
from training.benchmarks.metrics import interval
from training.data.corpus.meaning import Meaning
from training.learning.annotated.questions import Pool
from training.learning.annotated.stock import Stock


class Scorer:
    def __init__(
        self,
        stock: Stock,
        pools: Mapping[str, Pool],
        indexer: Indexer,
        settings: ReasonerSettings,
        models: ModelSettings,
    ) -> None:
        self._stock, self._pools, self._indexer = stock, pools, indexer
        self._settings, self._models = settings, models

    def scores(self, checkpoint: str) -> dict[str, dict[str, Any]]:
        """For each pool. The checkpoint is loaded from its folder, as the reasoner loads it."""
        settings = replace(self._settings, checkpoint=checkpoint)
        reasoner, scores = TokenReasoner(self._indexer, settings, self._models), {}
        for name, pool in self._pools.items():
            marks = [
                is_right(
                    own.meaning, reasoner.found(self._stock.get(scene).snapshot, Request(own.text))
                )
                for scene, examples in pool.items()
                for own in examples
            ]
            right = round(100 * sum(marks) / len(marks), 1)
            scores[name] = {"rows": len(marks), "Acc": right, "interval": interval(marks)}
        return scores


def is_right(meaning: Meaning, found: list[int]) -> bool:
    wanted = meaning.answers or []
    if meaning.many or not wanted:
        return set(found) == set(wanted)
    return bool(found) and found[0] in wanted


def report(when: str, scores: dict[str, dict[str, Any]]) -> None:
    for name, own in scores.items():
        low, high = own["interval"]
        print(f"{when}: {own['Acc']}% ({low} to {high}) of {own['rows']} {name}", flush=True)
