"""Lists the packages, since pyproject.toml cannot both search for them and add one by name."""

from setuptools import find_namespace_packages, setup

MODELS = "scene_llm_ros.models"

setup(
    packages=[*find_namespace_packages(include=["scene_llm_ros*"]), MODELS],
    package_dir={MODELS: "models"},
)
