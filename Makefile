PYTHON ?= python3
EXTRAS ?=
BIN := .venv/bin

.PHONY: install run test test-postgres lint

install: .venv/installed-$(or $(EXTRAS),base)

run: install
	$(BIN)/whybot serve $(ARGS)

test: .venv/installed-dev
	$(BIN)/pytest $(ARGS)

test-postgres: .venv/installed-dev
	$(BIN)/python -m tests.with_postgres $(BIN)/pytest --database-tests-only $(ARGS)

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(0 if sys.version_info >= (3, 11) else \
		"Whybot needs Python 3.11 or newer. Name one: make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv

.venv/installed-%: pyproject.toml constraints.txt | $(BIN)/pip
	$(BIN)/pip install --quiet --constraint constraints.txt --editable '.$(if $(filter base,$*),,[$*])'
	$(BIN)/python -m compileall -q whybot console bots teaching knowledge dialogue language
	touch '$@'
