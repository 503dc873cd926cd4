# start.py sets up .venv from the pinned versions first, and again whenever the pins change.
PYTHON ?= python3
BIN := .venv/bin

.PHONY: run test lint pins

run:
	$(PYTHON) start.py $(ARGS)

test:
	$(PYTHON) start.py test $(ARGS)

lint:
	$(PYTHON) start.py set-up
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# Brings requirements.txt into line with pyproject.toml. Needs uv.
pins:
	uv pip compile pyproject.toml --extra dev --universal --python-version 3.11 \
		--no-header --no-annotate --quiet --output-file requirements.txt
