"""Building, keeping, checking and running engines, on the stand-in for TensorRT 10 and 11."""

import logging
import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import numpy as np
import pytest
import torch

from scene_llm_ros.api import ModelError, ModelSettings
from scene_llm_ros.runtime.graph import Graph
from scene_llm_ros.runtime.loader import Runtime
from scene_llm_ros.runtime.parity import relative_error
from scene_llm_ros.runtime.torch_backend import OPERATORS, TorchNetwork
from support import tote
from support.tensorrt import small_graphs, stand_in
from support.tensorrt.small_graphs import MOST, SIDE


def load(graph, cache, backend="auto", **options):
    return Runtime(ModelSettings(backend=backend, cache_dir=str(cache)), **options).load(graph)


def pictures(count):
    return small_graphs.batch_of([np.roll(tote.data()["rgb"], 99 * n, 1) for n in range(count)])


def is_right(network, graph, count=2):
    (expected,) = TorchNetwork(graph, "cpu")(pictures(count))
    return relative_error(network(pictures(count))[0], expected) < 2e-3


def warnings_in(caplog):
    return [record.getMessage() for record in caplog.records if record.levelno >= logging.WARNING]


def test_one_engine_serves_every_batch_from_the_same_buffers(machine, encoder, cache, caplog):
    network = load(encoder, cache)
    assert network.runs_on == "TensorRT FP16"
    assert all(is_right(network, encoder, count) for count in (MOST, 1, 3))
    assert machine.addresses_set == 2
    (build,) = machine.builds
    assert build["profile"] == {"rgb": [[count, SIDE, SIDE, 3] for count in (1, 2, MOST)]}
    assert build["workspace"] == 2**30 and not build["tf32"]
    assert warnings_in(caplog) == []


def test_a_result_outlasts_the_next_call(machine, encoder, cache):
    network = load(encoder, cache)
    (array,), (resident,) = network(pictures(1)), network.resident(pictures(1))
    expected = array.copy()
    network(255 - pictures(1))
    assert np.array_equal(array, expected) and np.array_equal(resident, expected)


def test_an_engine_that_is_loaded_in_inference_mode_runs_outside_it(machine, encoder, cache):
    with torch.inference_mode():
        network = load(encoder, cache)
    assert is_right(network, encoder)


def test_threads_that_share_an_engine_get_their_own_results(machine, encoder, cache):
    network, batches = load(encoder, cache), [pictures(1 + n % MOST) + n for n in range(40)]
    expected = [network(batch)[0] for batch in batches]
    with ThreadPoolExecutor(4) as pool:
        found = [outputs[0] for outputs in pool.map(network, batches)]
    assert all(map(np.array_equal, found, expected))


@pytest.mark.parametrize("first", ["tensorrt", "cuda"])
@pytest.mark.parametrize("second", ["tensorrt", "cuda"])
def test_tensors_pass_between_networks_on_the_device(
    machine, encoder, decoder, cache, first, second
):
    prompts = small_graphs.prompts(3)
    expected = load(decoder, cache, "cpu")(*load(encoder, cache, "cpu")(pictures(1)), *prompts)
    (features,) = load(encoder, cache, first).resident(pictures(1))
    assert isinstance(features, torch.Tensor)
    found = load(decoder, cache, second)(features, *prompts)
    assert max(map(relative_error, found, expected)) < 5e-3


def test_a_batch_beyond_the_profile_and_a_failed_run_are_explained(machine, encoder, cache):
    network = load(encoder, cache)
    with pytest.raises(ModelError, match=r"takes rgb of up to \(4, 16, 16, 3\), and got \(5, "):
        network(pictures(MOST + 1))
    assert is_right(network, encoder)
    machine.can_run = False
    with pytest.raises(ModelError, match=r"failed to run Encoder .*launch failure"):
        network(pictures(1))


def test_a_copied_export_is_enough_to_build_and_an_engine_to_run(
    machine, encoder, cache, monkeypatch
):
    with monkeypatch.context() as patch:
        patch.delattr(Graph, "traced")
        load(encoder, cache)
        for export in cache.glob("*.onnx"):
            export.unlink()
        network = load(encoder, cache)
    assert machine.built == ["FP16"] and is_right(network, encoder)


def test_weights_shapes_gpus_and_versions_have_their_own(machine, encoder, cache, monkeypatch):
    load(encoder, cache)
    load(replace(encoder, model=small_graphs.model_in(cache, b"retrained")), cache)
    load(replace(encoder, free_sizes={0: (2, 8)}), cache)
    with monkeypatch.context() as patch:
        patch.setattr(machine, "gpu_name", "NVIDIA GeForce RTX 4090")
        load(encoder, cache)
    with monkeypatch.context() as patch:
        patch.setattr(stand_in, "__version__", f"{stand_in.__version__}.post1")
        load(encoder, cache)
    load(encoder, cache)
    assert [build["builds_timed"] for build in machine.builds] == [0, 1, 2, 0, 0]
    assert len(list(cache.rglob("*.engine"))) == 5


@pytest.mark.parametrize(
    ("pattern", "damage"),
    [
        ("*.engine", lambda data: data[: len(data) // 2]),
        ("*.engine", lambda data: data[:-900] + bytes(100) + data[-800:]),
        ("*.engine.json", lambda data: data[:5]),
        ("*.engine.json", lambda data: b"[]"),
    ],
)
def test_a_damaged_engine_is_rebuilt(machine, encoder, cache, caplog, pattern, damage):
    load(encoder, cache)
    (path,) = cache.rglob(pattern)
    path.write_bytes(damage(path.read_bytes()))
    assert is_right(load(encoder, cache), encoder)
    load(encoder, cache)
    assert machine.built == ["FP16", "FP16"]
    assert ["stale or damaged" in text for text in warnings_in(caplog)] == [True]


def test_a_stale_engine_is_rebuilt_without_its_stale_timings(machine, encoder, cache, caplog):
    load(encoder, cache)
    machine.driver += 1
    assert is_right(load(encoder, cache), encoder)
    assert [build["builds_timed"] for build in machine.builds] == [0, 0]
    assert "stale or damaged" in caplog.text


def test_a_damaged_export_and_timing_cache_are_made_again(machine, encoder, decoder, cache):
    load(decoder, cache)
    for path in (*cache.glob("Encoder*.onnx"), *cache.rglob("timing.cache")):
        path.write_bytes(path.read_bytes()[:10])
    assert is_right(load(encoder, cache), encoder)
    assert [build["builds_timed"] for build in machine.builds] == [0, 0]


def test_a_second_builder_waits_and_takes_the_first_ones_engine(machine, encoder, cache, caplog):
    waiting, second = threading.Event(), []

    def notice(record):
        if "Waiting for another" in record.getMessage():
            waiting.set()
        return True

    def start_second():
        machine.during_build = None
        second.append(pool.submit(load, encoder, cache))
        assert waiting.wait(120)

    caplog.set_level(logging.INFO, "scene_llm_ros")
    machine.during_build = start_second
    with caplog.filtering(notice), ThreadPoolExecutor(1) as pool:
        load(encoder, cache)
        assert is_right(second[0].result(), encoder)
    assert machine.built == ["FP16"]


@pytest.mark.parametrize("backend", ["auto", "tensorrt"])
def test_a_wrong_fp16_engine_gives_way_to_fp32_and_every_start_says_so(
    machine, encoder, cache, caplog, backend
):
    machine.wrong = {"FP16"}
    for _ in range(2):
        network = load(encoder, cache, backend)
        assert network.runs_on == "TensorRT FP32" and is_right(network, encoder)
    assert machine.built == ["FP16", "FP32"]
    first, second = warnings_in(caplog)
    assert "Running Encoder in FP32" in first and "by 50.0%" in first and first in second
    assert ["fp32" in path.name for path in cache.rglob("*.engine")] == [True]

    machine.wrong = set()
    assert load(encoder, cache, retry_engines=True).runs_on == "TensorRT FP16"
    assert load(encoder, cache).runs_on == "TensorRT FP16"


def test_a_graph_that_overflows_runs_in_fp32(machine, model, cache, caplog):
    graph = small_graphs.image_graph(model, small_graphs.encoder, 0, 200_000)
    network = load(graph, cache)
    assert network.runs_on == "TensorRT FP32" and is_right(network, graph)
    assert "not finite" in caplog.text


def test_two_wrong_engines_give_way_to_pytorch_only_on_auto(machine, encoder, cache, caplog):
    machine.wrong = {"FP16", "FP32"}
    network = load(encoder, cache)
    assert network.runs_on == "PyTorch FP32" and is_right(network, encoder)
    (warning,) = warnings_in(caplog)
    assert warning.startswith("Running Encoder on PyTorch.") and "differs from FP32" in warning
    with pytest.raises(ModelError, match="tensorrt was asked for, but it cannot run Encoder"):
        load(encoder, cache, "tensorrt")
    assert machine.built == ["FP16", "FP32"]


def test_an_operator_that_the_parser_lacks_is_named(machine, model, cache, monkeypatch, caplog):
    monkeypatch.setitem(OPERATORS, "Det", torch.linalg.det)
    assert (
        load(small_graphs.image_graph(model, small_graphs.unsupported), cache).runs_on
        == "PyTorch FP32"
    )
    assert "TensorRT refuses the graph (Det is not supported)" in caplog.text


@pytest.mark.parametrize(
    ("fault", "value", "reason"),
    [("out_of_memory", True, "OutOfMemory)"), ("can_run", False, "launch failure")],
)
def test_a_passing_fault_is_not_held_against_the_engine(
    machine, encoder, cache, caplog, fault, value, reason
):
    setattr(machine, fault, value)
    assert load(encoder, cache).runs_on == "PyTorch FP32"
    assert reason in caplog.text
    setattr(machine, fault, not value)
    assert load(encoder, cache).runs_on == "TensorRT FP16"


def test_a_graph_without_samples_or_sizes_is_checked_on_noise(machine, encoder, cache):
    machine.wrong = {"FP16"}
    graph = replace(encoder, samples=None, free_sizes={})
    network = load(graph, cache)
    assert network.runs_on == "TensorRT FP32" and is_right(network, graph, 8)


def test_a_cache_that_cannot_be_written_is_named(machine, encoder, cache):
    (cache / "tensorrt").touch()
    with pytest.raises(ModelError, match=f"Cannot write to {cache}"):
        load(encoder, cache)
