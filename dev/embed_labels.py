"""Bring the label embeddings that the package ships up to date with the built-in vocabulary.

python dev/embed_labels.py
"""

from scene_llm_ros.encoders.image_text import TextEncoder
from scene_llm_ros.mapping.naming import COLOR_PHRASES
from scene_llm_ros.perception.open_detector import QueryEncoder
from scene_llm_ros.runtime.loader import Runtime
from scene_llm_ros.settings import MapperSettings, ModelSettings
from scene_llm_ros.vocabulary.things import load_vocabulary


def main() -> None:
    models, vocabulary = ModelSettings(int8=False), load_vocabulary()
    runtime = Runtime(models)
    names = [thing.label for thing in vocabulary.things.values() if thing.is_mapped]
    for encoder, labels in (
        (TextEncoder(runtime, models.image_text_encoder), [*names, *COLOR_PHRASES.values()]),
        (QueryEncoder(runtime, MapperSettings().open_detector), vocabulary.visible_labels),
    ):
        file = encoder.shipped_labels
        before = file.read().keys()
        if before != set(labels):
            file.write(dict(zip(labels, encoder.encode_labels(labels), strict=True)))
        print(f"{file.path.name}: {len(labels - before)} added, {len(before - labels)} removed")


if __name__ == "__main__":
    main()
