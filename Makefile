PYTHON ?= python3
BIN := .venv/bin
HOSTS ?= .venv/hosts

.PHONY: demo test test-hosts lint

demo: .venv/.installed
	@$(BIN)/adrscout check "YAMLインデント構文"

test: .venv/.installed-dev
	$(BIN)/python -m pytest

# Needs Linux with iproute2, and Node.js 22 or later. The hosts run in a network namespace that has only loopback.
test-hosts: .venv/.installed-dev $(HOSTS)/.installed
	ADRSCOUT_TEST_HOSTS=$(abspath $(HOSTS)) unshare --map-root-user --net \
		sh -c 'ip link set lo up && exec $(BIN)/python -m pytest tests/hosts'

$(HOSTS)/.installed: tests/hosts/package.json
	mkdir -p $(HOSTS)
	cp $< $(HOSTS)
	npm install --prefix $(HOSTS) --ignore-scripts --no-package-lock --no-audit --no-fund
	@touch $@

lint: .venv/.installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

$(BIN)/pip:
	$(PYTHON) -m venv .venv

.venv/.installed: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable .
	@touch $@

.venv/.installed-dev: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable ".[dev]"
	@touch $@ .venv/.installed
