PYTHON ?= python3
BIN := .venv/bin
CLIENT := src/twisted_skies/server/static/index.html
CLIENT_SOURCES := $(wildcard docs/*.md) $(wildcard web/*.ts web/*.html) \
	$(shell find web/src web/build web/public locales src/twisted_skies/cards/sets -type f)

.PHONY: play installed test quick long-test other-browsers cards snapshots golden-games lint client site types pictures wheel-check platforms chromium

play:
	@$(MAKE) --no-print-directory -j2 installed
	$(BIN)/twisted-skies serve --open $(ARGS)

installed: .venv/.installed $(CLIENT)
	@true

test: .venv/.tools site chromium
	@sh scripts/find_servers.sh
	cd web && npm test
	@# Hundreds of servers and workers start. Each would compile the source if it may not cache it.
	$(BIN)/python -m compileall -q -j0 src tests benchmarks
	@# Some packages hold files for other versions of Python.
	-@$(BIN)/python -m compileall -qq -j0 .venv/lib
	$(BIN)/pytest -q -n auto --maxprocesses 4 --dist worksteal

quick: .venv/.tools $(CLIENT)
	$(BIN)/pytest -q -n auto --maxprocesses 4 --dist worksteal --quick

long-test: .venv/.tools site chromium
	$(BIN)/pytest -q --long

other-browsers: .venv/.tools site
	@sh scripts/find_other_browsers.sh
	xvfb-run -a -s "-screen 0 1600x1000x24" $(BIN)/pytest -q --other-browsers tests/other_browsers

lint: .venv/.tools web/node_modules/.installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python scripts/check_messages.py
	cd web && npm run lint && npm run check

client: $(CLIENT)

site: .venv/.installed $(CLIENT)
	$(BIN)/python scripts/pack_python.py
	cd web && npm run --silent build -- --mode site --logLevel warn

types: .venv/.installed web/node_modules/.installed
	$(BIN)/python scripts/message_types.py
	$(BIN)/python scripts/client_calls.py
	$(BIN)/python scripts/check_messages.py

cards: .venv/.installed
	$(BIN)/python scripts/store_cards.py

snapshots: .venv/.tools
	$(BIN)/python -m tests.compatibility.snapshot

golden-games: .venv/.tools
	$(BIN)/python -m tests.compatibility.snapshot games

pictures: .venv/.tools $(CLIENT) chromium
	$(BIN)/python -m tests.support.pictures

wheel-check: .venv/.tools web/node_modules/.installed chromium
	$(BIN)/python -m tests.support.installed

platforms: .venv/.tools
	$(BIN)/python scripts/check_platforms.py

chromium: .venv/.tools
	@sh scripts/find_chromium.sh $(BIN)/playwright

.venv/.installed: pyproject.toml requirements.txt
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null || { \
		echo "Twisted Skies needs Python 3.11 or later, from https://www.python.org/downloads/"; \
		echo "If you have it under another name: make play PYTHON=python3.12"; exit 1; }
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --disable-pip-version-check --no-compile -r requirements.txt -e .
	touch $@

.venv/.tools: .venv/.installed requirements-dev.txt
	$(BIN)/pip install --quiet --disable-pip-version-check -r requirements-dev.txt
	touch $@

web/node_modules/.installed: web/package-lock.json
	@node -e 'process.exit(+(parseInt(process.versions.node) < 20))' 2>/dev/null || { \
		echo "Twisted Skies needs Node 20 or later, from https://nodejs.org"; exit 1; }
	cd web && npm ci --no-audit --no-fund
	touch $@

$(CLIENT): web/node_modules/.installed $(CLIENT_SOURCES)
	cd web && npm run --silent build -- --logLevel warn
