import shutil

import pytest

from scene_llm_ros.runtime.export import exported
from support.tensorrt import machine as machines
from support.tensorrt import small_graphs


@pytest.fixture(params=machines.VERSIONS)
def machine(request, monkeypatch):
    return machines.install(monkeypatch, request.param)


@pytest.fixture(scope="session")
def model(tmp_path_factory):
    return small_graphs.model_in(tmp_path_factory.mktemp("small"))


@pytest.fixture(scope="session")
def encoder(model):
    return small_graphs.image_graph(model)


@pytest.fixture(scope="session")
def decoder(model):
    return small_graphs.decoder_graph(model)


@pytest.fixture(scope="session")
def exports(tmp_path_factory, encoder, decoder):
    folder = tmp_path_factory.mktemp("exports")
    for graph in (encoder, decoder):
        exported(graph, folder)
    return folder


@pytest.fixture
def cache(tmp_path, exports):
    """As on a robot that was given a desktop's exports."""
    return shutil.copytree(exports, tmp_path / "cache")
