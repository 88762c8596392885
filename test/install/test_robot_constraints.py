import pytest
from packaging.requirements import Requirement

from scripts.robot_constraints import constraints

JETPACK_6 = {
    "numpy": "1.26.1",
    "torch": "2.5.0a0+872d972e41.nv24.8",
    "torchvision": "0.20.0a0+afc54f7",
    "tensorrt": "10.3.0",
}


def test_a_jetsons_own_builds_are_pinned_and_transformers_is_held_back():
    pins = {
        pin.name: pin.specifier for pin in map(Requirement, constraints(JETPACK_6, True, "pip"))
    }
    assert all(str(pins[name]) == f"=={version}" for name, version in JETPACK_6.items())
    assert "4.57.1" in pins["transformers"] and "5.0.0" not in pins["transformers"]


def test_a_desktop_without_torch_may_get_any():
    assert constraints({"numpy": "1.26.4"}, False, "pip") == ["numpy==1.26.4"]


@pytest.mark.parametrize(
    ("found", "is_jetson", "remedy"),
    [
        ({"numpy": "1.21.5"}, False, "pip install 'numpy==1.26"),
        ({"numpy": "1.26.4"}, True, "Install NVIDIA's torch"),
        (JETPACK_6 | {"torch": "2.3.0"}, True, "NVIDIA's newer build"),
    ],
)
def test_what_will_not_do_is_never_replaced_but_named(found, is_jetson, remedy):
    with pytest.raises(SystemExit, match=remedy):
        constraints(found, is_jetson, "pip")
