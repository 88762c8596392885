"""A recipe: the model's shape or the checkpoint to start from, the data, and the stages."""

from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import yaml

from scene_llm_ros.errors import InputError, SettingsError, one_line
from scene_llm_ros.files import read_text
from scene_llm_ros.language.tokens.checkpoint import checkpoint_folder, read_config
from scene_llm_ros.language.tokens.config import TokenConfig
from training.data.corpus.asking import TASKS
from training.data.corpus.talking import TOPICS
from training.learning.annotated.sets import WRITING, DataSet

SKILLS = ("weigh", "point", "write", "talk", "ground", "answer")
MARKED = ("weigh", "point", "write")  # these need the marked words that only the corpus has
SHIPPED = "shipped"


@dataclass(frozen=True)
class Stage:
    skill: str
    """training/README.md says what each trains."""
    steps: int
    questions: int
    """About one scene."""
    tasks: dict[str, float] = field(default_factory=dict)
    """How often each is drawn from the corpus. With none, all are drawn alike."""
    scenes: int = 1
    """That each process takes in a step."""
    rate: float = 2e-3
    """The peak learning rate of the parts that start from nothing."""
    lora_rate: float = 3e-4
    """That of the LoRA and, in a `ground` stage, of the part that marks words."""
    weight_decay: float = 0.01
    gradient_limit: float = 2.0

    def __post_init__(self) -> None:
        if self.skill not in SKILLS:
            raise ValueError(f"skill is {self.skill!r}; choose from {', '.join(SKILLS)}")
        if not all(type(n) is int and n > 0 for n in (self.steps, self.questions, self.scenes)):
            raise ValueError("steps, questions and scenes must be whole numbers from 1")
        known = TOPICS if self.skill == "talk" else TASKS
        tasks = {k: float(w) for k, w in (dict(self.tasks) or dict.fromkeys(known, 1)).items()}
        if not set(tasks) <= set(known) or min(tasks.values()) <= 0:
            raise ValueError(f"tasks must give weights above 0 to some of {', '.join(known)}")
        object.__setattr__(self, "tasks", tasks)
        for name in ("rate", "lora_rate", "weight_decay", "gradient_limit"):
            value = float(getattr(self, name))  # YAML 1.1 takes 3e-4 for text
            object.__setattr__(self, name, value)
        if not (0 < self.rate < 1 and 0 < self.lora_rate < 1 and 0 <= self.weight_decay < 1):
            raise ValueError("rate, lora_rate and weight_decay must be between 0 and 1")
        if not self.gradient_limit > 0:
            raise ValueError("gradient_limit must be above 0")


@dataclass(frozen=True)
class Recipe:
    stages: list[Stage]
    model: TokenConfig = field(default_factory=TokenConfig)
    start: str = ""
    """The folder of a checkpoint whose weights it begins with."""
    data: DataSet | None = None
    """With none, the corpus is generated."""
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
        skills, is_plain = {stage.skill for stage in self.stages}, self.model.readout != "pointer"
        if skills != {"answer"} if is_plain else "answer" in skills:
            raise ValueError("the skill answer and the readout vocabulary go only with each other")
        if self.data and not skills.isdisjoint(MARKED):
            raise ValueError(
                f"{', '.join(MARKED)} need the generated corpus; with data, use ground"
            )
        if self.data and self.data.format in WRITING and not is_plain:
            raise ValueError(
                f"the answers of {self.data.format} are text, which needs the skill answer"
            )
        if "ground" in skills and not self.start and skills.isdisjoint(MARKED):
            raise ValueError("a ground stage needs a model that can read: give start")
        if self.data and not (self.start or is_plain):
            raise ValueError("data can only fine-tune a pointer: give start")
        if "talk" in skills and not self.model.talk_rank:
            raise ValueError("a talk stage needs a model.talk_rank")


def read_recipe(path: Path) -> Recipe:
    try:
        return recipe_of(dict(yaml.safe_load(read_text(path)) or {}))
    except (TypeError, ValueError, SettingsError, yaml.YAMLError) as error:
        cause = (
            " ".join(str(error).split()) if isinstance(error, yaml.YAMLError) else one_line(error)
        )
        raise InputError(f"{path} is not a recipe: {cause}.") from error


def recipe_of(fields: dict[str, Any]) -> Recipe:
    stages, config = [Stage(**stage) for stage in fields.pop("stages", ())], TokenConfig()
    if start := str(fields.pop("start", "")):
        folder = checkpoint_folder("" if start == SHIPPED else start).resolve()
        config, start = read_config(folder), str(folder)
    data = DataSet(**fields.pop("data")) if "data" in fields else None
    return Recipe(stages, replace(config, **fields.pop("model", {})), start, data, **fields)
