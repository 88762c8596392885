"""The shape of a token model, and the models that it was trained with."""

from dataclasses import dataclass, field, fields

from scene_llm_ros.errors import SettingsError

FORMAT = 1
FUSIONS = ("early", "apart")
READOUTS = ("pointer", "vocabulary")
KINDS = {"base_model": str, "widths": dict, "identities": dict}


@dataclass(frozen=True)
class TokenConfig:
    base_model: str = "HuggingFaceTB/SmolLM2-135M-Instruct"
    """Any causal language model: a Hugging Face name or a folder."""
    readout: str = "pointer"
    """`vocabulary` is the paper's: an ID is a word, and the model gets features alone."""
    pointer_layer: int = 10
    """The pointer reads the states after this many layers. Raising it is slower to train."""
    fusion: str = "early"
    """`early` gives an object two tokens, and `apart` three: its 2D features have their own."""
    max_objects: int = 100
    lora_rank: int = 16
    lora_alpha: int = 32
    lora_targets: list[str] | str = "all-linear"
    talk_rank: int = 0
    """That of the LoRA that writes free text. With 0 there is none."""
    projector_layers: int = 2
    projector_width: int = 192
    tagger_width: int = 160
    key_width: int = 32
    widths: dict[str, int] = field(default_factory=dict)
    """Of `embedding`, `feature_2d` and `feature_3d`. Training fills this in, and the next."""
    identities: dict[str, str] = field(default_factory=dict)
    """The name and digest of `base_model` and of each feature's encoder."""

    def __post_init__(self) -> None:
        for name, choices in (("fusion", FUSIONS), ("readout", READOUTS)):
            if (chosen := getattr(self, name)) not in choices:
                raise SettingsError(f"{name} is {chosen!r}; choose from {', '.join(choices)}.")
        for item in fields(self):
            value, least = getattr(self, item.name), int(item.name != "talk_rank")
            if item.type is int and (type(value) is not int or value < least):
                raise SettingsError(
                    f"{item.name} is {value!r}; it must be a whole number from {least}."
                )
            if not isinstance(value, KINDS.get(item.name, object)):
                raise SettingsError(f"{item.name} cannot be {value!r}.")
