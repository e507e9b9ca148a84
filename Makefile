PYTHON ?= python3
BIN := .venv/bin
READY := .venv/.ready

.PHONY: run test test-long lint format lock

# Flags for `starturn serve` go in ARGS, or in STARTURN_* variables.
run: $(READY)
	@$(BIN)/starturn serve --demo $(ARGS)

test: lint
	$(BIN)/python -m tests.support.provision
	$(BIN)/pytest -n 2 --dist worksteal $(ARGS)

test-long: $(READY)
	$(BIN)/pytest -n 2 --dist worksteal --long --timeout 0 tests/domain $(ARGS)

lint: $(READY)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

format: $(READY)
	$(BIN)/ruff format .
	$(BIN)/ruff check --fix .

lock:
	uv pip compile pyproject.toml --extra dev --universal --python-version 3.11 \
		--custom-compile-command "make lock" --output-file requirements.lock

$(READY): pyproject.toml requirements.lock
	@$(PYTHON) -c 'import sys; sys.exit(0 if sys.version_info >= (3, 11) else "Starturn needs Python 3.11 or later: run make PYTHON=python3.11")'
	@echo "Installing Starturn and its pinned dependencies into .venv"
	@$(PYTHON) -m venv .venv
	@$(BIN)/pip install --quiet --disable-pip-version-check --requirement requirements.lock
	@$(BIN)/pip install --quiet --disable-pip-version-check --no-deps --editable .
	@touch $@
