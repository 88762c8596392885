"""A recipe: the model's shape, and the stages that train it."""

from dataclasses import dataclass, field
from pathlib import Path

import yaml

from scene_llm_ros.errors import InputError, SettingsError, one_line
from scene_llm_ros.files import read_text
from scene_llm_ros.language.tokens.config import TokenConfig
from training.corpus.asking import TASKS

SKILLS = ("weigh", "point", "write")


@dataclass(frozen=True)
class Stage:
    skill: str
    """`weigh` trains the pointer on true readings, with no language model. `point` trains all up
    to the pointer's layer. `write` trains the layers above it, and so leaves pointing as it is."""
    steps: int
    questions: int
    """About one scene. Each process takes one scene a step."""
    tasks: dict[str, float]
    """How often each is drawn."""
    rate: float = 2e-3
    """The peak learning rate of the parts that start from nothing."""
    lora_rate: float = 3e-4

    def __post_init__(self) -> None:
        if self.skill not in SKILLS:
            raise ValueError(f"skill is {self.skill!r}; choose from {', '.join(SKILLS)}")
        if not all(type(count) is int and count > 0 for count in (self.steps, self.questions)):
            raise ValueError("steps and questions must be whole numbers from 1")
        weights = [float(weight) for weight in dict(self.tasks).values()]
        if not set(self.tasks) <= set(TASKS) or min(weights, default=0) <= 0:
            raise ValueError(f"tasks must give weights above 0 to some of {', '.join(TASKS)}")
        object.__setattr__(self, "tasks", dict(zip(self.tasks, weights, strict=True)))
        for name in ("rate", "lora_rate"):  # YAML 1.1 takes 3e-4 for text
            object.__setattr__(self, name, float(getattr(self, name)))
            if not 0 < getattr(self, name) < 1:
                raise ValueError(f"{name} must be between 0 and 1")


@dataclass(frozen=True)
class Recipe:
    stages: list[Stage]
    model: TokenConfig = field(default_factory=TokenConfig)
    seed: int = 0
    precision: str = "bf16"
    """Of the language model. `fp32` is faster on a CPU that lacks bf16 instructions."""
    furniture: int | None = None
    """Use only this many furniture models, for a quick trial."""

    def __post_init__(self) -> None:
        if not self.stages:
            raise ValueError("it has no stages")
        if type(self.seed) is not int or not isinstance(self.furniture, int | None):
            raise ValueError("seed and furniture must be whole numbers, without quotes")
        if self.precision not in ("bf16", "fp32"):
            raise ValueError(f"precision is {self.precision!r}; choose from bf16, fp32")


def read_recipe(path: Path) -> Recipe:
    try:
        fields = dict(yaml.safe_load(read_text(path)) or {})
        stages = [Stage(**stage) for stage in fields.pop("stages", ())]
        return Recipe(stages, TokenConfig(**fields.pop("model", {})), **fields)
    except (TypeError, ValueError, SettingsError, yaml.YAMLError) as error:
        cause = (
            " ".join(str(error).split()) if isinstance(error, yaml.YAMLError) else one_line(error)
        )
        raise InputError(f"{path} is not a recipe: {cause}.") from error
