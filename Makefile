# Needs only Python 3.11+ and make.
PYTHON ?= python3
BIN := $(CURDIR)/.venv/bin
PIP := $(BIN)/python -m pip install --quiet --no-compile --disable-pip-version-check --constraint constraints.txt
WEB := clients/web
WEB_SOURCES := $(shell find $(WEB) \( -name node_modules -o -name .words \) -prune -o -type f -print)
export PATH := $(BIN):$(PATH):$(CURDIR)/.tools/bin
# The tests start hundreds of processes, each of which would compile the sources again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run test lint types web chaos bench lock programs early-programs solver

run: .venv/installed
	$(BIN)/rebelote serve --lan $(ARGS)

# THOROUGH=1 tries more samples and screen settings, and plays a whole match in each browser.
test:
	$(MAKE) --no-print-directory -j3 lint programs solver
	$(BIN)/pytest -n 4 --dist worksteal --durations 25 $(ARGS)

lint: .venv/dev $(WEB)/node_modules/dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/mypy --explicit-package-bases bench examples tools/*.py tools/build/*.py
	PYTHONPATH=tools/typing $(BIN)/lint-imports
	$(BIN)/python tools/page_types.py --check
	cd $(WEB) && npm run --silent check
	cd bench/servers && ../../$(WEB)/node_modules/.bin/biome check --error-on-warnings .

types: .venv/dev
	$(BIN)/python tools/page_types.py

web: $(WEB)/node_modules/dev
	cd $(WEB) && npm run --silent build

chaos: solver
	$(BIN)/python tools/programs.py redis-server
	$(BIN)/python -m harness.chaos $(ARGS)

bench: .venv/dev
	$(BIN)/python tools/programs.py redis-server npm
	cd bench/servers && npm ci --ignore-scripts --no-audit --no-fund --loglevel=error
	$(BIN)/python -m bench.compare $(ARGS)

lock: .venv/dev
	$(PIP) uv
	$(BIN)/uv pip compile --quiet --upgrade --universal --python-version 3.11 --extra dev \
		--no-header --no-annotate pyproject.toml -o constraints.txt

programs: early-programs $(WEB)/node_modules/dev
	$(BIN)/python tools/programs.py

# These come while pip works.
early-programs: .venv/pyvenv.cfg
	$(BIN)/python tools/programs.py --early

# Compiled once, rather than beside every server that a test starts.
solver: .venv/dev
	$(BIN)/python -c "from rebelote.bots import warm_up; warm_up()"

.venv/pyvenv.cfg:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Rebelote needs Python 3.11 or later: try make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv || { rm -rf .venv; exit 1; }

# Installing also bundles the web client.
.venv/installed: .venv/pyvenv.cfg pyproject.toml constraints.txt $(WEB_SOURCES)
	@echo "Installing into .venv"
	@$(PIP) --editable .
	@touch $@

.venv/dev: .venv/pyvenv.cfg pyproject.toml constraints.txt $(WEB_SOURCES)
	$(PIP) --editable '.[dev]'
	@touch .venv/installed $@

$(WEB)/node_modules/dev: $(WEB)/package-lock.json | .venv/dev
	$(BIN)/python tools/programs.py npm
	cd $(WEB) && npm ci --no-audit --no-fund --loglevel=error
	@touch $@
