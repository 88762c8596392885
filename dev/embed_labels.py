"""Bring the label embeddings that the package ships up to date with the built-in vocabulary.

python dev/embed_labels.py
"""

from scene_llm_ros.encoders.image_text import TextEncoder
from scene_llm_ros.runtime.loader import Runtime
from scene_llm_ros.settings import ModelSettings
from scene_llm_ros.vocabulary.things import load_vocabulary


def main() -> None:
    models = ModelSettings()
    encoder = TextEncoder(Runtime(models), models.image_text_encoder)
    labels = [thing.label for thing in load_vocabulary().things.values() if thing.is_mapped]
    before = encoder.shipped_labels.read().keys()
    if before != set(labels):
        encoder.shipped_labels.write(dict(zip(labels, encoder.encode_labels(labels), strict=True)))
    print(f"{len(labels - before)} labels added and {len(before - labels)} removed")


if __name__ == "__main__":
    main()
