PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
# Set CONSTRAINTS= to take the newest versions instead of the tested ones.
CONSTRAINTS ?= constraints.txt
INSTALL := $(BIN)/python -m pip install --quiet --no-compile $(if $(CONSTRAINTS),-c $(CONSTRAINTS)) --editable

define CHECK_PYTHON
import platform, sys
is_intel_mac = (sys.platform, platform.machine()) == ("darwin", "x86_64")
newest, where = (13, " on an Intel Mac") if is_intel_mac else (15, "")
if not (3, 11) <= sys.version_info[:2] <= (3, newest):
    sys.exit("Python 3.11 to 3.%d is needed%s, and this is %s. Name another, as in: make site PYTHON=python3.13"
             % (newest, where, platform.python_version()))
endef
export CHECK_PYTHON

.PHONY: site serve test test-all lint format messages benchmark

site: $(VENV)/.installed
	@$(BIN)/wordle-atlas build $(FLAGS)

serve: $(VENV)/.installed
	@$(BIN)/wordle-atlas serve

test: $(VENV)/.installed-test
	$(BIN)/python -m tests.chromium
	$(BIN)/python -m pytest $(FLAGS)

test-all: $(VENV)/.installed-test node_modules
	$(BIN)/python -m tests.chromium
	$(BIN)/python -m pytest -m '' $(FLAGS)
	NUMBA_BOUNDSCHECK=1 $(BIN)/python -m pytest -n 0 -m '' tests/search -k 'brute_force or real_strategy or tarse or neither'
	.ci/versions

lint: $(VENV)/.installed-dev node_modules
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	npm run --silent check

format: $(VENV)/.installed-dev node_modules
	$(BIN)/ruff format .
	npm run --silent format

messages: $(VENV)/.installed
	cd locales && $(abspath $(BIN))/wordle-atlas messages $(notdir $(wildcard locales/*.po))

benchmark: $(VENV)/.installed-test
	$(BIN)/python -m tests.chromium
	$(BIN)/python -m benchmarks $(FLAGS)

$(BIN)/python:
	@$(PYTHON) -c "$$CHECK_PYTHON"
	$(PYTHON) -m venv $(VENV)

$(VENV)/.installed: pyproject.toml $(CONSTRAINTS) | $(BIN)/python
	$(INSTALL) .
	@touch $@

$(VENV)/.installed-%: pyproject.toml $(CONSTRAINTS) | $(BIN)/python
	$(INSTALL) '.[$*]'
	@touch $@

node_modules: package-lock.json
	npm ci --no-audit --no-fund
	@touch $@
