PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
PYTEST := $(BIN)/python -m pytest -q -rs --numprocesses=2 --dist=loadfile

.PHONY: move play selfplay verify serve site test test-all test-install reference lint bench clean help

move: ## Roll a seed, compile board.inl into generated/, and print the move (the default)
	@$(PYTHON) -m tictactoe build

play: ## Play a game against the compiler
	@$(PYTHON) -m tictactoe play

selfplay: ## Let the compiler play board.inl to its end
	@$(PYTHON) -m tictactoe selfplay

verify: $(VENV)/has-mypy ## Have mypy confirm what `make` put in generated/
	@$(BIN)/python -m tictactoe verify

serve: $(VENV)/has-web ## Serve the games' page and their moves; FLAGS="--port 8080" adds options
	@$(BIN)/python -m tictactoe serve $(FLAGS)

site: $(VENV)/has-site ## Build the playground, exercises, games and manual as a static site; needs Node.js
	@$(BIN)/python -m playground

test: lint ## Run `make lint` and the quick tests in .venv
	@# The tests start many processes, which need bytecode even where Python is told to write none.
	@$(BIN)/python -m compileall -q typelist tictactoe
	$(PYTEST)

test-all: test ## Run `make test`, then the exhaustive tests, and those with a browser, Node, other checkers or incremental mypy
	$(PYTEST) -m slow

test-install: $(VENV)/has-test ## Install a wheel, a git URL and an editable copy, and run every command from each
	$(BIN)/python -m pytest -q -m install tests/installing

reference: $(VENV)/has-test ## Write docs/reference.md from the docstrings, and docs/names.md from the prompt's table
	$(BIN)/python -m typelist reference > docs/reference.md
	cp typelist/tools/prompt/names.md docs/names.md

lint: $(VENV)/has-test ## Run only ruff, the check of the import layers, and mypy --strict
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/lint-imports --no-cache
	$(BIN)/mypy --strict

bench: $(VENV)/has-bench ## Run the benchmarks; NAMES="..." picks some
	@$(BIN)/python -m benchmarks $(NAMES)

$(BIN)/python:
	$(PYTHON) -m venv $(VENV)

# Installs the project with one of its extras.
$(VENV)/has-%: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable ".[$*]"
	@touch $@

clean: ## Remove what the build and the tests wrote, except .venv
	find generated -mindepth 1 -maxdepth 1 ! -name README.md -exec rm -rf {} +
	find . -name '.venv*' -prune -o -name __pycache__ -prune -exec rm -rf {} +
	rm -rf build dist playground/node_modules .hypothesis .mypy_cache .pytest_cache .ruff_cache

help: ## List these targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "make %-13s %s\n", $$1, $$2 }' Makefile
