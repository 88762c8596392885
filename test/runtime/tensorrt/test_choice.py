"""Which back end is taken, and what the log and the doctor say of it."""

import sys

import pytest
import torch

from scene_llm_ros.api import ModelError, ModelSettings
from scene_llm_ros.cli import doctor
from scene_llm_ros.runtime import gpu
from scene_llm_ros.runtime.loader import Runtime
from support.tensorrt import stand_in


def backend_for(wanted):
    return Runtime(ModelSettings(backend=wanted)).backend


def findings(machine, monkeypatch, **settings):
    monkeypatch.setattr(doctor, "find_gpu", lambda: gpu.Gpu(machine.gpu_name))
    return [f"{f.level} {f.text}" for f in doctor._backend(ModelSettings(**settings))][1:]


def test_auto_takes_tensorrt_then_cuda_then_the_cpu(machine, monkeypatch, caplog):
    assert [*map(backend_for, ("auto", "cuda", "cpu"))] == ["tensorrt", "cuda", "cpu"]
    monkeypatch.setitem(sys.modules, "tensorrt", None)
    assert backend_for("auto") == "cuda"
    assert "would be faster" in findings(machine, monkeypatch)[-1]
    with pytest.raises(ModelError, match=r"tensorrt was asked for\. TensorRT is not installed"):
        backend_for("tensorrt")
    machine.gpu_name = ""
    assert backend_for("auto") == "cpu"
    assert findings(machine, monkeypatch, backend="tensorrt") == [
        "error The backend tensorrt was asked for. There is no NVIDIA GPU."
    ]
    assert caplog.text == ""


@pytest.mark.parametrize("version", ["8.6.2", "10.0.1", "12.0.0"])
def test_another_version_is_a_warning_or_a_refusal(machine, monkeypatch, caplog, version):
    monkeypatch.setattr(stand_in, "__version__", version)
    assert backend_for("auto") == "cuda"
    assert f"Running on PyTorch. TensorRT is {version}" in caplog.text
    with pytest.raises(ModelError, match=r"10\.3 to 11 are supported"):
        backend_for("tensorrt")


def test_a_tensorrt_without_its_libraries_is_a_warning(machine, monkeypatch, tmp_path, caplog):
    (tmp_path / "tensorrt.py").write_text("raise ImportError('libnvinfer.so.10: no such file')")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.delitem(sys.modules, "tensorrt")
    assert backend_for("auto") == "cuda"
    assert "does not import (libnvinfer.so.10: no such file)" in caplog.text


def test_a_tensorrt_for_another_cuda_is_not_used(machine, monkeypatch, tmp_path, caplog):
    (tmp_path / "tensorrt_cu13_bindings-11.4.dist-info").mkdir()
    (tmp_path / "tensorrt_cu13_bindings-11.4.dist-info/METADATA").write_text("Version: 11.4\n")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(torch.version, "cuda", "13.0")
    assert backend_for("auto") == "tensorrt"
    monkeypatch.setattr(torch.version, "cuda", "11.8")
    assert backend_for("auto") == "cuda"
    assert "and torch for CUDA 11" in caplog.text


def test_the_doctor_counts_engines_and_names_rejections(machine, monkeypatch, encoder, cache):
    backend, engines = findings(machine, monkeypatch, cache_dir=str(cache))
    assert backend == f"ok tensorrt (TensorRT {stand_in.__version__})"
    assert engines.startswith("warning None is built") and "scene-llm prepare" in engines
    machine.wrong = {"FP16"}
    Runtime(ModelSettings(cache_dir=str(cache))).load(encoder)
    _, engines, rejection = findings(machine, monkeypatch, cache_dir=str(cache))
    assert engines.startswith("ok 1 built")
    assert rejection.startswith("warning Encoder-") and "differs from FP32" in rejection
