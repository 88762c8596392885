import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]


def test_a_built_wheel_has_every_file_and_answers_outside_the_checkout(tmp_path, study_file):
    source, site = tmp_path / "source", tmp_path / "site"
    shutil.copytree(
        ROOT / "scene_llm_ros",
        source / "scene_llm_ros",
        ignore=shutil.ignore_patterns("__pycache__"),
    )
    shutil.copytree(ROOT / "models", source / "models")
    for name in ("pyproject.toml", "setup.py", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, source)
    expected = {path.relative_to(source) for path in source.glob("scene_llm_ros/**/*.*")}
    expected |= {
        "scene_llm_ros" / path.relative_to(source) for path in source.glob("models/**/*.*")
    }
    subprocess.run(
        [sys.executable, "-m", "pip", "install", "-q", "--no-deps", "--target", site, source],
        check=True,
    )
    assert {path for path in expected if not (site / path).is_file()} == set()
    result = subprocess.run(
        [site / "bin/scene-llm", "ask", study_file, "the red mug", "--json"],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": str(site), "PYTHONVERBOSE": "1"},
        capture_output=True,
        text=True,
    )
    assert json.loads(result.stdout)["objects"][0]["id"] == 13
    assert str(site / "scene_llm_ros/language") in result.stderr
    finding = "from scene_llm_ros.shipped import shipped_models; print(shipped_models())"
    found = subprocess.check_output(
        [sys.executable, "-c", finding],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": str(site)},
        text=True,
    )
    assert Path(found.strip()) == site / "scene_llm_ros/models"
