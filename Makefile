PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/pip install --quiet --disable-pip-version-check --constraint requirements.lock --editable
SERVICE := .venv/.service-installed
TOOLS := .venv/.tools-installed
JS_TOOLS := node_modules/.package-lock.json
# Programs that the tests installed for themselves come first, because the system's Node may be too old.
export PATH := $(CURDIR)/.tools/bin:$(PATH)
# The tests start some hundred processes, and with this set each would compile the source again.
unexport PYTHONDONTWRITEBYTECODE
# Installing, linting and compiling each use one core.
TWO_AT_ONCE := --no-print-directory -j2
LINTERS := lint-types lint-js lint-rest

.PHONY: run test test-long bench specs lint $(LINTERS) bytecode format lock

# Flags for `starturn serve` go in ARGS, or in STARTURN_* variables.
run: $(SERVICE)
	@$(BIN)/starturn serve --demo $(ARGS)

test:
	@$(MAKE) $(TWO_AT_ONCE) $(LINTERS) bytecode
	$(BIN)/python -m tests.support.provision
	$(BIN)/pytest -n 3 --dist worksteal $(ARGS)

# Compiles the tests and their imports once, instead of once in each worker. The run itself reports any error.
bytecode: $(TOOLS) $(JS_TOOLS)
	@$(BIN)/pytest --collect-only $(ARGS) >/dev/null 2>&1 || true

test-long: $(TOOLS) $(JS_TOOLS)
	$(BIN)/pytest -n 2 --dist worksteal --long --timeout 0 -o faulthandler_timeout=0 tests/domain tests/faults/test_nginx.py tests/faults/test_proof_checks.py tests/service/arena tests/service/notaries tests/web tests/bench tests/rl tests/clients/mcp tests/test_install.py $(ARGS)

bench: $(TOOLS)
	$(BIN)/python -m tests.support.provision
	$(BIN)/python -m tests.bench $(ARGS)

lint:
	@$(MAKE) $(TWO_AT_ONCE) $(LINTERS)

lint-types: $(TOOLS)
	$(BIN)/mypy

lint-rest: $(TOOLS)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/lint-imports

lint-js: $(JS_TOOLS)
	node_modules/.bin/biome ci --error-on-warnings .
	node_modules/.bin/tsc

format: $(TOOLS) $(JS_TOOLS)
	$(BIN)/ruff format .
	$(BIN)/ruff check --fix .
	node_modules/.bin/biome check --write .

specs: $(TOOLS) $(JS_TOOLS)
	$(BIN)/python -m starturn_service.specs openapi
	$(BIN)/python -m tests.support.game_pages
	$(BIN)/python -m tests.support.client_types

lock:
	uv pip compile pyproject.toml --extra dev --universal --python-version 3.11 \
		--custom-compile-command "make lock" --output-file requirements.lock

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Starturn needs Python 3.11 or later: name one, as in make run PYTHON=python3.12")'
	@$(PYTHON) -m venv .venv

$(SERVICE): pyproject.toml requirements.lock | $(BIN)/pip
	@echo "Installing Starturn into .venv"
	@$(INSTALL) .
	@touch $@

$(TOOLS): pyproject.toml requirements.lock | $(BIN)/pip
	@echo "Installing Starturn and its test tools into .venv"
	@$(INSTALL) '.[dev]'
	@touch $@ $(SERVICE)

$(JS_TOOLS): package-lock.json package.json tests/clients/generated/package.json | $(BIN)/pip
	@$(BIN)/python -m tests.support.provision
	@npm ci --silent
