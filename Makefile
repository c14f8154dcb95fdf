PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
# Set CONSTRAINTS= to take the newest versions instead of the tested ones.
CONSTRAINTS ?= constraints.txt
INSTALL := $(BIN)/python -m pip install --quiet $(if $(CONSTRAINTS),-c $(CONSTRAINTS)) --editable

.PHONY: site serve test lint format benchmark

site: $(VENV)/.installed
	@$(BIN)/wordle-atlas build $(FLAGS)

serve: $(VENV)/.installed
	@$(BIN)/wordle-atlas serve

test: $(VENV)/.installed-test
	$(BIN)/python -m tests.chromium
	$(BIN)/python -m pytest $(FLAGS)

lint: $(VENV)/.installed-dev node_modules
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	npm run --silent check

format: $(VENV)/.installed-dev node_modules
	$(BIN)/ruff format .
	npm run --silent format

benchmark: $(VENV)/.installed-test
	$(BIN)/python -m tests.chromium
	$(BIN)/python -m benchmarks $(FLAGS)

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed: make PYTHON=python3.11")'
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
