# Each target sets up what it needs. Stamp files let a rerun skip the installs.

PYTHON ?= python3
BIN := .venv/bin
EXAMPLE := examples/nursery

VENV := .venv/pyvenv.cfg
PACKAGE := .venv/.package-installed
DEV_TOOLS := .venv/.dev-tools-installed
NPM_PACKAGES := tests/npm/node_modules/.installed
# pip compiles no bytecode for an editable install, and where PYTHONDONTWRITEBYTECODE is set no run would.
COMPILE := $(BIN)/python -m compileall -q oui

.PHONY: demo test lint bench

demo: $(PACKAGE)
	$(BIN)/oui generate --config $(EXAMPLE)/oui.config.json
	@echo
	@$(BIN)/python examples/show.py $(EXAMPLE)/src/oui

test: lint $(NPM_PACKAGES)
	$(BIN)/pytest -n 2

lint: $(DEV_TOOLS)
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy --strict
	$(BIN)/lint-imports

# For example: make bench ARGS="500 --rows cold,rerun --runs 3"
bench: $(PACKAGE) $(NPM_PACKAGES)
	$(BIN)/python -m benchmarks table $(ARGS)

$(VENV):
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("oui needs Python 3.11 or later: run make with PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

$(PACKAGE): pyproject.toml | $(VENV)
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable .
	$(COMPILE)
	@touch $@

$(DEV_TOOLS): pyproject.toml | $(VENV)
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable '.[dev]'
	$(COMPILE)
	@touch $@ $(PACKAGE)

$(NPM_PACKAGES): tests/npm/package.json tests/npm/package-lock.json
	npm ci --prefix tests/npm --no-audit --no-fund
	@touch $@
