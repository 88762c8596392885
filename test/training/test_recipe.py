from pathlib import Path

import pytest

from scene_llm_ros.api import InputError
from training.learning.recipe import read_recipe

TINY = Path(__file__).parents[2] / "training/recipes/tiny.yaml"


def test_a_number_in_quotes_is_refused_by_name(tmp_path):
    assert read_recipe(TINY).furniture == 8
    (tmp_path / "own.yaml").write_text(TINY.read_text().replace("furniture: 8", 'furniture: "8"'))
    with pytest.raises(InputError, match="furniture must be whole numbers"):
        read_recipe(tmp_path / "own.yaml")
