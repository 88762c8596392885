PYTHON ?= python3
BIN := .venv/bin
INTERFACES := $(wildcard msg/*.msg srv/*.srv)

.PHONY: setup test lint

setup: .venv/.python .venv/.ros

test: lint
	$(BIN)/python -m pytest

lint: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

.venv/.python: pyproject.toml dev/requirements-ros.txt
	dev/system-libraries.sh
	test -x .venv/bin/python || $(PYTHON) -m venv .venv
	.venv/bin/python -m pip install --quiet --upgrade pip
	.venv/bin/python -m pip install -r dev/requirements-ros.txt -e ".[test]" \
		--config-settings editable_mode=compat
	touch $@

.venv/.ros: .venv/.python CMakeLists.txt package.xml $(INTERFACES) $(wildcard launch/*.py config/*)
	dev/build-interfaces.sh
	touch $@
