PYTHON ?= python3
PYTHON_OLDEST ?= python3.10
SEED ?= 0
OUTPUT ?= demo-output
VENV := .venv
BIN := $(VENV)/bin
PIP_FLAGS :=
# PyTorch, with its CUDA libraries, is for a computer that has NVIDIA's driver.
EXTRA ?= $(shell $(PYTHON) -c 'import ctypes; ctypes.CDLL("libcuda.so.1")' 2>/dev/null && echo torch)
WITH_EXTRA = .$(if $(EXTRA),[$(EXTRA)])
INSTALL = env -u PYTHONPATH $(BIN)/python -m pip install $(PIP_FLAGS) -r dev/requirements-ros.txt \
	--config-settings editable_mode=compat -e

# What a user types reaches the shell as variables, and so stays text.
override INPUT := $(value INPUT)
export INPUT OUTPUT SEED

.PHONY: demo setup setup-robot test test-oldest models pytest lint check-aarch64

demo: $(VENV)/.python
	@$(MAKE) --silent --jobs 2 $(VENV)/.ros $(VENV)/.models
	@$(BIN)/python -m scene_llm_ros.nodes.demo --input="$$INPUT" --seed="$$SEED" --output="$$OUTPUT"

setup: $(VENV)/.all $(VENV)/.ros

# The models are prepared while the messages are built and the code is linted.
test: $(VENV)/.all
	$(MAKE) --jobs 2 --output-sync lint models
	$(MAKE) --old-file models pytest

models: $(VENV)/.all
	$(BIN)/scene-llm prepare

pytest: setup models
	$(BIN)/python -m pytest --numprocesses 2 --dist loadgroup --no-loadscope-reorder

lint: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# With a cache of its own, so that the old libraries do the exports.
test-oldest:
	SCENE_LLM_CACHE="$(CURDIR)/.venv-oldest/cache" \
		$(MAKE) pytest VENV=.venv-oldest PYTHON=$(PYTHON_OLDEST) PIP_FLAGS="-c dev/oldest.txt"

# Resolves, from wheels alone, for Ubuntu 22.04 on Arm: at the oldest versions, then the newest.
RESOLVE := $(BIN)/uv pip compile pyproject.toml --extra torch --quiet --native-tls --only-binary :all: \
	--python-version 3.10 --python-platform aarch64-manylinux_2_35 --no-header --no-annotate
check-aarch64: setup
	$(BIN)/python -m pip install --quiet uv
	$(RESOLVE) --constraint dev/oldest.txt
	$(RESOLVE)

setup-robot:
	scripts/system-libraries.sh
	test -x .venv-robot/bin/pip || $(PYTHON) -m venv --system-site-packages .venv-robot
	.venv-robot/bin/python -m pip install --quiet --upgrade pip
	.venv-robot/bin/python scripts/robot_constraints.py $(EXTRA) > .venv-robot/constraints.txt
	.venv-robot/bin/python -m pip install -c .venv-robot/constraints.txt -e "$(WITH_EXTRA)" \
		--config-settings editable_mode=compat
	.venv-robot/bin/scene-llm doctor

$(VENV)/.python: pyproject.toml dev/requirements-ros.txt
	scripts/system-libraries.sh
	test -x $(BIN)/pip || $(PYTHON) -m venv $(VENV)
	$(BIN)/python -m pip install --quiet --upgrade pip
	$(INSTALL) "$(WITH_EXTRA)"
	touch $@

$(VENV)/.all: $(VENV)/.python
	$(INSTALL) ".[torch,test]"
	dev/build-interfaces.sh $(VENV) dev/vision_msgs
	touch $@

# The demo's questions need no look at the pictures.
$(VENV)/.models: $(VENV)/.python
	$(BIN)/scene-llm prepare --vision-model ""
	touch $@

$(VENV)/.ros: $(VENV)/.python CMakeLists.txt package.xml scripts/node.in \
		$(wildcard msg/*.msg srv/*.srv launch/*.py config/*)
	dev/build-interfaces.sh $(VENV) . dev/tf2_msgs
	touch $@
