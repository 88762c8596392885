"""Train the point encoder on the furniture bank, and score it on the models that are held out.

    python -m training.train_points --bfloat16
    python -m training.train_points --output /tmp/points --limit 12 --steps 50
    python -m training.train_points --score-only --scenes kitchen.scene

The first makes the shipped weights: about seven minutes on two cores, and as long again if the bank
is yet to be built. Leave out --bfloat16 on a CPU that has no such instructions.
"""

import argparse
import json
import sys
import time
from collections.abc import Callable
from pathlib import Path

from scene_llm_ros.api import SceneLlmError, load_scene
from scene_llm_ros.encoders.image_text import TextEncoder
from scene_llm_ros.encoders.points import NAME, PointEncoder
from scene_llm_ros.settings import ModelSettings
from scene_llm_ros.shipped import shipped_models
from training.data.bank.captures import Captures
from training.data.bank.pieces import is_held_out, labelled_pieces
from training.learning.points.fitting import Recipe, fit, write_weights
from training.learning.points.scoring import Scorer


def run(options: argparse.Namespace) -> dict[str, object]:
    scenes = {path.name: load_scene(path) for path in options.scenes}
    models = ModelSettings()
    bank, pieces = Captures(models), labelled_pieces()[: options.limit]
    text = TextEncoder(bank.runtime, models.image_text_encoder)
    held_out = [piece for piece in pieces if is_held_out(piece.id)]
    trained = [piece for piece in pieces if not is_held_out(piece.id)]
    captures, labels = bank.of_all(trained), [piece.label for piece in trained]
    report: dict[str, object] = {"models": len(trained), "labels": len(set(labels))}

    if not options.score_only:
        options.output.mkdir(parents=True, exist_ok=True)
        start = time.monotonic()
        recipe = Recipe(options.seed, options.steps, options.batch, bfloat16=options.bfloat16)
        write_weights(fit(captures, text.encode_labels(labels), recipe), options.output)
        report["seconds"] = round(time.monotonic() - start)

    encoder = PointEncoder(bank.runtime, str(options.output))
    scorer = Scorer(encoder, text, labels)
    report |= {"encoder": encoder.identity, "trained": scorer.on_models(trained, captures)}
    if held_out:
        report["held_out"] = scorer.on_models(held_out, bank.of_all(held_out))
    return report | {name: scorer.on_scene(scene) for name, scene in scenes.items()}


def at_least(least: int) -> Callable[[str], int]:
    def number(text: str) -> int:
        if int(text) < least:
            raise argparse.ArgumentTypeError(f"it must be at least {least}")
        return int(text)

    return number


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--output", type=Path, default=shipped_models() / NAME, help="a folder")
    parser.add_argument("--seed", type=at_least(0), default=Recipe.seed)
    parser.add_argument("--steps", type=at_least(1), default=Recipe.steps)
    parser.add_argument("--batch", type=at_least(2), default=Recipe.batch)
    parser.add_argument("--limit", type=at_least(1), help="use only the first few models")
    parser.add_argument("--bfloat16", action="store_true", help="multiply in half precision")
    parser.add_argument("--score-only", action="store_true", help="score what --output holds")
    parser.add_argument("--scenes", type=Path, nargs="+", default=[], help="maps to score on too")
    try:
        print(json.dumps(run(parser.parse_args(arguments)), indent=2))
    except (SceneLlmError, OSError) as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
