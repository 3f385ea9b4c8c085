PYTHON ?= python3
BIN := .venv/bin

.PHONY: move play selfplay test lint bench venv clean help

move: ## Roll a seed, compile board.inl into generated/, and print the move (the default)
	@$(PYTHON) -m tictactoe build

play: ## Play a game against the compiler
	@$(PYTHON) -m tictactoe play

selfplay: ## Let the compiler play board.inl to its end
	@$(PYTHON) -m tictactoe selfplay

test: lint ## Run ruff, mypy --strict and pytest in .venv
	$(BIN)/python -m pytest

lint: venv ## Run only ruff and mypy --strict
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict

bench: ## Run the benchmarks; NAMES="..." picks some
	@$(PYTHON) -m benchmarks $(NAMES)

venv: .venv/installed ## Create .venv with the project and its test tools

.venv/installed: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable ".[test]"
	@touch $@

clean: ## Remove what the build and the tests wrote, except .venv
	find generated -mindepth 1 -maxdepth 1 ! -name README.md -exec rm -rf {} +
	find . -name .venv -prune -o -name __pycache__ -prune -exec rm -rf {} +
	rm -rf build dist .hypothesis .mypy_cache .pytest_cache .ruff_cache

help: ## List these targets
	@awk -F ':.*## ' '/^[a-z]+:.*## / { printf "make %-9s %s\n", $$1, $$2 }' Makefile
