PYTHON ?= python3
BIN := .venv/bin

.PHONY: play test lint

play: .venv/.play
	@$(BIN)/bulkrunner $(ARGS)

# The tests start the game many times, and each start would compile it again where Python writes no bytecode.
test: .venv/.dev
	@$(BIN)/python -m compileall -q game tools
	$(BIN)/pytest -n auto --dist worksteal $(ARGS)

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Bulkrunner needs Python 3.11 or later. Name one: make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv

.venv/.play: pyproject.toml | $(BIN)/pip
	@echo "Installing Bulkrunner in .venv"
	@$(BIN)/pip install --quiet --disable-pip-version-check --editable .
	@touch $@

.venv/.dev: pyproject.toml | $(BIN)/pip
	@echo "Installing Bulkrunner and its test tools in .venv"
	@$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[dev]'
	@touch $@ .venv/.play
