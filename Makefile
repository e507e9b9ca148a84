PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/pip install --quiet --disable-pip-version-check --constraint requirements.lock --editable
SERVICE := .venv/.service-installed
TOOLS := .venv/.tools-installed
JS_TOOLS := node_modules/.package-lock.json
# Programs that the tests installed for themselves come first, because the system's Node may be too old.
export PATH := $(CURDIR)/.tools/bin:$(PATH)

.PHONY: run test test-long bench specs lint lint-types lint-rest format lock

# Flags for `starturn serve` go in ARGS, or in STARTURN_* variables.
run: $(SERVICE)
	@$(BIN)/starturn serve --demo $(ARGS)

test: lint
	$(BIN)/python -m tests.support.provision
	@# The tests start some hundred processes, and PYTHONDONTWRITEBYTECODE would have each compile the source.
	@$(BIN)/python -m compileall -q domain adapters service
	$(BIN)/pytest -n 3 --dist worksteal $(ARGS)

test-long: $(TOOLS) $(JS_TOOLS)
	$(BIN)/pytest -n 2 --dist worksteal --long --timeout 0 -o faulthandler_timeout=0 tests/domain tests/faults/test_nginx.py tests/service/arena tests/service/notaries tests/web tests/bench tests/rl tests/clients/mcp tests/test_install.py $(ARGS)

bench: $(TOOLS)
	$(BIN)/python -m tests.support.provision
	$(BIN)/python -m tests.bench $(ARGS)

lint: $(TOOLS) $(JS_TOOLS)
	@$(MAKE) --no-print-directory -j2 lint-types lint-rest

lint-types:
	$(BIN)/mypy

lint-rest:
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/lint-imports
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

$(JS_TOOLS): package-lock.json package.json tests/clients/generated/package.json | $(TOOLS)
	@$(BIN)/python -m tests.support.provision
	@npm ci --silent
