PYTHON ?= python3
BIN := .venv/bin
SITE ?= site

.PHONY: play bridge lotto test lint bench pictures built-in-draws site web test-site test-web lint-web bench-web

play bridge lotto: .venv/has-program
	@$(BIN)/bokbulbok $@

test: .venv/has-test
	$(BIN)/pytest -q -n 3 --dist worksteal

lint: .venv/has-lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict
	$(BIN)/complexipy src --max-complexity-allowed 15 --no-ignore --failed --plain
	$(BIN)/lint-imports --no-logo

bench: .venv/has-program
	$(BIN)/python benchmarks/run.py

pictures: .venv/has-test .venv/has-test-web test-site
	$(BIN)/python scripts/make_pool_workbook.py docs/pool.xlsx
	PYTHONPATH=tests $(BIN)/python docs/pictures/make.py
	PYTHONPATH=tests:web/tests $(BIN)/python docs/pictures/make_phone.py

built-in-draws: .venv/has-program
	$(BIN)/python scripts/build_in_draws.py src/bokbulbok/official/draws.txt

# Only the targets below need Node.
site: .venv/has-program web/node_modules/.package-lock.json
	@$(BIN)/bokbulbok draws update || echo "Warning: the site gets only the draws that are stored." >&2
	$(BIN)/python web/build/prepare.py
	$(MAKE) --silent web/generated/python.json
	cd web && npx vite build --logLevel warn --outDir $(abspath $(SITE))

PACKAGE := $(shell find src -name __pycache__ -prune -o -type f -print)
web/generated/python.json: $(PACKAGE) $(wildcard web/build/*.*) web/package-lock.json
	node web/build/compile.js

web: site
	$(BIN)/python -m http.server --bind 127.0.0.1 --directory $(SITE) 8645

# A site with no draws, built in or stored, and no mirror. The tests serve made-up draws.
test-site:
	BOKBULBOK_OFFLINE=1 BOKBULBOK_SOURCE=none BOKBULBOK_MIRROR= BOKBULBOK_HOME=web/generated/nowhere \
		$(MAKE) site SITE=web/generated/site

test-web: .venv/has-test .venv/has-test-web test-site
	$(BIN)/pytest -q -n 3 --dist loadgroup --timeout 600 --timeout-method thread web/tests

lint-web: test-site
	cd web && npx tsc && npx biome ci --error-on-warnings

bench-web: .venv/has-test .venv/has-test-web test-site
	PYTHONPATH=tests:web/tests $(BIN)/python benchmarks/in_browser.py

web/node_modules/.package-lock.json: web/package-lock.json
	cd web && npm ci --no-audit --no-fund

.venv/has-program: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --editable .
	@touch $@

# Everything in one go, which is quicker than one part after another.
.venv/has-all: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --editable '.[lint,test,test-web]'
	@touch .venv/has-program .venv/has-lint .venv/has-test .venv/has-test-web $@

.venv/has-%: .venv/has-program
	$(BIN)/python -m pip install --quiet --editable '.[$*]'
	@touch $@
