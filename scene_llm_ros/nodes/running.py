"""What every node's process shares: logging, the lifecycle, and a clean exit."""

import gc
import logging
import signal
import sys
import threading
import traceback
from collections.abc import Callable
from contextlib import ExitStack, suppress
from typing import Any

import rclpy
from rclpy.exceptions import InvalidTopicNameException
from rclpy.executors import ExternalShutdownException
from rclpy.lifecycle import LifecycleNode, TransitionCallbackReturn
from rclpy.node import Node

from scene_llm_ros.errors import SceneLlmError, printable_lines
from scene_llm_ros.nodes import parameters
from scene_llm_ros.nodes.wiring import WiredNode
from scene_llm_ros.settings import Settings

TERMINATED = threading.Event()
"""Set if the process is ending by `kill`, and not by Ctrl-C."""
_INTERRUPTED = threading.Event()
USER_ERRORS = (SceneLlmError, InvalidTopicNameException)


class ManagedNode(LifecycleNode, WiredNode):
    """A subclass loads in `load` and connects in `connect`. Both register their clean-up on
    `undo`."""

    def __init__(self, name: str, *groups: type[Settings]) -> None:
        super().__init__(name)
        self._is_configured = False
        parameters.declare(self, parameters.LifecycleSettings, *groups, fixed=self._why_fixed)
        self._loaded, self._connected = ExitStack(), ExitStack()

    def load(self, undo: ExitStack) -> None:
        """Called on `configure`."""

    def connect(self, undo: ExitStack) -> None:
        """Called on `activate`."""

    def start(self) -> None:
        if parameters.read(self, parameters.LifecycleSettings).autostart:
            for trigger in (self.trigger_configure, self.trigger_activate):
                if trigger() != TransitionCallbackReturn.SUCCESS:
                    sys.exit(2)

    def destroy_node(self) -> None:
        self.on_shutdown(None)
        super().destroy_node()

    def on_configure(self, state: Any) -> TransitionCallbackReturn:
        gc.disable()  # loading makes millions of objects and little garbage
        try:
            self._is_configured = True
            self._loaded.callback(setattr, self, "_is_configured", False)
            return self._attempt(self.load, self._loaded)
        finally:
            gc.enable()

    def on_activate(self, state: Any) -> TransitionCallbackReturn:
        return self._attempt(self.connect, self._connected)

    def on_deactivate(self, state: Any) -> TransitionCallbackReturn:
        self._connected.close()
        return TransitionCallbackReturn.SUCCESS

    def on_cleanup(self, state: Any) -> TransitionCallbackReturn:
        self._loaded.close()
        return TransitionCallbackReturn.SUCCESS

    def on_shutdown(self, state: Any) -> TransitionCallbackReturn:
        self.on_deactivate(state)
        return self.on_cleanup(state)

    def _why_fixed(self) -> str:
        return self._is_configured * (
            "Parameters are read on configure. Launch again, or deactivate and clean up first."
        )

    def _attempt(
        self, step: Callable[[ExitStack], None], undo: ExitStack
    ) -> TransitionCallbackReturn:
        try:
            step(undo)
            return TransitionCallbackReturn.SUCCESS
        except Exception as error:  # rclpy would swallow it silently
            self.get_logger().error(
                str(error) if isinstance(error, USER_ERRORS) else traceback.format_exc()
            )
            undo.close()
            return TransitionCallbackReturn.FAILURE


class _ToRosLog(logging.Handler):
    def __init__(self, node: Node) -> None:
        super().__init__()
        self._logger = node.get_logger()

    def emit(self, record: logging.LogRecord) -> None:
        text = printable_lines(self.format(record))
        # rclpy ties a severity to a line of source, so each has its own.
        if record.levelno >= logging.ERROR:
            self._logger.error(text)
        elif record.levelno >= logging.WARNING:
            self._logger.warning(text)
        else:
            self._logger.info(text)


def until_shutdown(publish: Callable[..., None]) -> Callable[..., None]:
    """Wraps `publish` for other threads, where a signal can shut down the context during a call."""

    def attempt(*arguments: Any) -> None:
        try:
            publish(*arguments)
        except Exception:
            if rclpy.ok():
                raise

    return attempt


def _interrupt(*_: Any) -> None:
    """Also sets a flag, since rclpy's bindings can turn KeyboardInterrupt into another
    exception."""
    _INTERRUPTED.set()
    raise KeyboardInterrupt


def run(make_node: Callable[[], Any]) -> None:
    """Make a node, call its `start`, and spin it until Ctrl-C."""
    signal.signal(signal.SIGTERM, lambda *_: TERMINATED.set())  # rclpy's own handler calls it
    signal.signal(signal.SIGINT, _interrupt)
    rclpy.init()
    node = make_node()
    log = logging.getLogger("scene_llm_ros")
    log.addHandler(_ToRosLog(node))
    log.setLevel(logging.INFO)
    log.propagate = False
    try:
        with suppress(KeyboardInterrupt, ExternalShutdownException):
            node.start()
            rclpy.spin(node)
    except USER_ERRORS as error:
        log.error("%s", error)
        sys.exit(2)
    except Exception:
        if rclpy.ok() and not _INTERRUPTED.is_set():  # otherwise a signal cut a call short
            raise
    finally:
        with suppress(KeyboardInterrupt):  # the terminal and launch each send one
            # A second Ctrl-C must not cut the last save short.
            signal.signal(signal.SIGINT, signal.SIG_IGN)
            node.destroy_node()
            rclpy.try_shutdown()
