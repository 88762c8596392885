"""The shape of a token model, and the models that it was trained with."""

from dataclasses import dataclass, field, fields

from scene_llm_ros.errors import SettingsError

FORMAT = 1
FUSIONS = ("early", "apart")
KINDS = {"base_model": str, "widths": dict, "identities": dict}


@dataclass(frozen=True)
class TokenConfig:
    base_model: str = "HuggingFaceTB/SmolLM2-135M-Instruct"
    """Any causal language model: a Hugging Face name or a folder."""
    pointer_layer: int = 10
    """The pointer reads the states after this many layers. Raising it is slower to train."""
    fusion: str = "early"
    """`early` gives an object two tokens, and `apart` three: its 2D features have their own."""
    max_objects: int = 100
    lora_rank: int = 16
    lora_targets: list[str] | str = "all-linear"
    projector_width: int = 192
    tagger_width: int = 160
    key_width: int = 32
    widths: dict[str, int] = field(default_factory=dict)
    """Of `embedding`, `feature_2d` and `feature_3d`. Training fills this in, and the next."""
    identities: dict[str, str] = field(default_factory=dict)
    """The name and digest of `base_model` and of each feature's encoder."""

    def __post_init__(self) -> None:
        if self.fusion not in FUSIONS:
            raise SettingsError(f"fusion is {self.fusion!r}; choose from {', '.join(FUSIONS)}.")
        for item in fields(self):
            value = getattr(self, item.name)
            if item.type is int and (type(value) is not int or value < 1):
                raise SettingsError(f"{item.name} is {value!r}; it must be a whole number from 1.")
            if not isinstance(value, KINDS.get(item.name, object)):
                raise SettingsError(f"{item.name} cannot be {value!r}.")
