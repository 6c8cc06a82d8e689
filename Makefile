PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
CORPORA ?= $(error give the folder of the research corpora, as in CORPORA=~/corpora)

.PHONY: app test lint check models reproduce benchmark

app: $(VENV)/.has-app
	@$(BIN)/rouge-tui

test: $(VENV)/.has-dev
	$(BIN)/pytest -q -n auto

lint: $(VENV)/.has-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

check: test lint

models: $(VENV)/.has-app
	$(BIN)/python -m benchmarks.ship_models $(CORPORA)

reproduce: $(VENV)/.has-bench
	$(BIN)/python -m benchmarks.papers $(CORPORA)

benchmark: $(VENV)/.has-bench
	$(BIN)/python -m benchmarks.speed $(CORPORA)

# A venv of too old a Python would outlast the mistake, and fail with a page of pip's errors.
$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 15) or sys.exit("rouge-tui needs Python 3.15 or later; name one, as in: make PYTHON=python3.15")'
	$(PYTHON) -m venv $(VENV)

$(VENV)/.has-app: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable .
	@touch $@

$(VENV)/.has-%: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable '.[$*]'
	@touch $@
