"""What a model with the plain read-out writes for the held-out questions, for scoring elsewhere."""

import json
import logging
from pathlib import Path

from scene_llm_ros.files import replacing
from scene_llm_ros.language.tokens import plain
from scene_llm_ros.language.tokens.decoders.torch_decoder import TorchDecoder
from scene_llm_ros.language.tokens.projectors import seen_features
from scene_llm_ros.runtime.weights import weights_in
from training.learning.annotated.questions import Pool
from training.learning.annotated.stock import Stock
from training.learning.model.plain import PlainModel

log = logging.getLogger(__name__)


def write_predictions(model: PlainModel, stock: Stock, pool: Pool, path: Path) -> None:
    own = model.eval().projectors.state_dict(prefix="projectors.")
    trained = weights_in({name: weight.float().cpu().numpy() for name, weight in own.items()})
    speaker = plain.PlainModel(model.config, TorchDecoder(model.backbone), trained)
    with replacing(path) as draft, draft.open("w", encoding="utf-8") as file:
        for scene, examples in pool.items():
            sighting = stock.get(scene)
            entries = sighting.snapshot.present[: model.config.max_objects]
            features = seen_features(entries, [sighting.feature_3d.get(e.id) for e in entries])
            for example in examples:
                text = speaker.say(features, [entry.id for entry in entries], example.text)
                row = {"scene_id": scene, "prompt": example.text, "pred": text}
                print(json.dumps(row), file=file)
    log.info("Its answers to the held-out questions are in %s", path)
