PYTHON ?= python3
VENV ?= .venv
GAME ?= innovation
LOWEST ?= .venv-lowest
TESTS ?= -n auto --dist worksteal
BIN := $(VENV)/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
PIP_INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check

.PHONY: play test test-lowest lint screenshots

play: $(VENV)/.play
	$(BIN)/playmat play $(GAME)

test: lint
	$(BIN)/pytest -q -n auto --dist worksteal

# The tests, with the oldest version of each library that pyproject.toml allows.
test-lowest: $(VENV)/.dev
	$(BIN)/uv venv --quiet --clear --seed --python $(BIN)/python $(LOWEST)
	$(BIN)/uv pip install --quiet --python $(LOWEST) --resolution lowest-direct --editable ".[dev]"
	$(LOWEST)/$(notdir $(BIN))/pytest -q $(TESTS)

lint: $(VENV)/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

screenshots: $(VENV)/.dev
	$(BIN)/python docs/screenshots.py

$(VENV)/pyvenv.cfg:
	$(PYTHON) -m venv $(VENV)

$(VENV)/.play: pyproject.toml | $(VENV)/pyvenv.cfg
	$(PIP_INSTALL) --editable ".[online]"
	$(BIN)/python -m compileall -q core plugins cli
	touch $@

# uv is much quicker, but only pip knows of a mirror that pip's settings name.
$(VENV)/.dev: pyproject.toml | $(VENV)/pyvenv.cfg
	$(PIP_INSTALL) uv
	$(BIN)/uv pip install --quiet --compile-bytecode --python $(VENV) --editable ".[dev]" || $(PIP_INSTALL) --editable ".[dev]"
	$(BIN)/python -m compileall -q core plugins cli
	touch $@ $(VENV)/.play
