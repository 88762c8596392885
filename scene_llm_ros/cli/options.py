"""Turning the settings dataclasses into a command's options."""

import inspect
import logging
import re
from collections.abc import Callable
from dataclasses import fields
from functools import wraps
from typing import Any

import typer

from scene_llm_ros.errors import printable_lines
from scene_llm_ros.runtime.cores import keep_to_cores
from scene_llm_ros.settings import ModelSettings, Settings


def as_options(message: str) -> str:
    """Messages name a setting as ROS does, `map_frame:=odom`, which here is `--map-frame odom`."""

    def option(match: re.Match[str]) -> str:
        return f"--{match[1].replace('_', '-')}{'' if match[2] else ' '}"

    return re.sub(r"(?<= )([a-z_]+):=(true\b)?", option, message)


class OptionFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return as_options(printable_lines(super().format(record)))


def with_settings(command: Callable[..., None]) -> Callable[..., None]:
    """Replace each parameter that is a settings class with one option for each of its fields."""
    parameters = list(inspect.signature(command).parameters.values())
    groups = {
        parameter.name: parameter.annotation
        for parameter in parameters
        if type(parameter.annotation) is type and issubclass(parameter.annotation, Settings)
    }

    @wraps(command)
    def run(**given: Any) -> None:
        for name, group in groups.items():
            given[name] = group(**{item.name: given.pop(item.name) for item in fields(group)})
            if isinstance(given[name], ModelSettings):
                keep_to_cores(given[name].threads)
        command(**given)

    options = [
        inspect.Parameter(
            item.name,
            inspect.Parameter.KEYWORD_ONLY,
            default=typer.Option(
                item.default, help=item.metadata["description"], rich_help_panel="Settings"
            ),
            annotation=item.type,
        )
        for group in groups.values()
        for item in fields(group)
    ]
    parameters = [parameter for parameter in parameters if parameter.name not in groups] + options
    run.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    run.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    return run
