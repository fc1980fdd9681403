PYTHON ?= python3
BIN := .venv/bin

.PHONY: play bridge lotto test lint bench pictures

play bridge lotto: .venv/has-program
	@$(BIN)/bokbulbok $@

test: .venv/has-test
	$(BIN)/pytest -q -n auto

lint: .venv/has-lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict
	$(BIN)/lint-imports --no-logo

bench: .venv/has-program
	$(BIN)/python benchmarks/run.py

pictures: .venv/has-test
	PYTHONPATH=tests $(BIN)/python docs/pictures/make.py

.venv/has-program: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --editable .
	@touch $@

.venv/has-%: .venv/has-program
	$(BIN)/python -m pip install --quiet --editable '.[$*]'
	@touch $@
