import sys

import pytest
import torch

from scene_llm_ros.api import ModelSettings
from scene_llm_ros.runtime import gpu
from scene_llm_ros.runtime.loader import Runtime

pytestmark = pytest.mark.skipif(torch.cuda.is_available(), reason="this machine's GPU works")


def test_a_card_without_a_driver_is_a_warning(monkeypatch, tmp_path, caplog):
    (tmp_path / "0000:01:00.0").mkdir()
    (tmp_path / "0000:01:00.0/vendor").write_text("0x10de\n")
    (tmp_path / "0000:01:00.0/class").write_text("0x030000\n")
    monkeypatch.setattr(gpu, "PCI_DEVICES", tmp_path)
    monkeypatch.setattr(gpu, "_has_driver", lambda: False)
    assert Runtime(ModelSettings()).backend == "cpu"
    assert "its driver is not" in caplog.text


def test_a_driver_that_torch_cannot_use_is_a_warning(monkeypatch, caplog):
    monkeypatch.setattr(gpu, "_has_driver", lambda: True)
    assert Runtime(ModelSettings()).backend == "cpu"
    assert f"torch {torch.__version__} cannot use the NVIDIA GPU" in caplog.text


def test_a_gpu_without_the_torch_extra_is_a_warning(monkeypatch, caplog):
    monkeypatch.setattr(gpu, "_has_driver", lambda: True)
    monkeypatch.setitem(sys.modules, "torch", None)
    assert Runtime(ModelSettings()).backend == "cpu"
    assert "pip install '.[torch]'" in caplog.text
