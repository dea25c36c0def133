PYTHON ?= python3
BIN := .venv/bin
INSTALL := -m pip install --quiet --constraint constraints.txt
PACKAGES := pyproject.toml constraints.txt
# A target installs only what it needs. `$(HAS)-test` stands for the extra called test, and so on.
HAS := .venv/.has
MATERIALX := .venv/materialx
SCRIPTS = $(shell find plugins -name '*.js')

export NO_MKDOCS_2_WARNING := 1
export DISABLE_MKDOCS_2_WARNING := true

.PHONY: serve site test lint bench levels engines pins upgrade chromium pango

serve: $(HAS)-tallybook
	$(BIN)/mkdocs serve --livereload

site: $(HAS)-tallybook
	$(BIN)/mkdocs build --strict

test: $(HAS)-test $(MATERIALX)/.ready chromium pango
	$(BIN)/pytest -n auto --dist worksteal

lint: $(HAS)-lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	npx --yes @biomejs/biome@2.6.12 check --error-on-warnings
	npx --yes --package typescript@7.1.2 tsc --allowJs --checkJs --noEmit --strict \
		--target es2023 $(SCRIPTS)

bench: $(HAS)-bench chromium
	$(BIN)/python -m tests.benchmarks $(ONLY)

# The main interactions in Firefox and WebKit. docs/manual/architecture.md lists what to install.
engines: $(HAS)-test
	xvfb-run --auto-servernum $(BIN)/pytest tests/engines/interactions.py

# How often each interval holds the truth.
levels: $(HAS)-test
	$(BIN)/python -m tests.levels $(ONLY)

# Pin what was added to pyproject.toml. The other pins stay where they can.
pins:
	$(PYTHON) -m venv .venv
	$(BIN)/python $(INSTALL) uv
	$(BIN)/uv pip compile --quiet --universal --python-version 3.11 --all-extras $(PIN_OPTIONS) \
		--no-header --no-annotate pyproject.toml --output-file constraints.txt

# Move every pin to its newest release.
upgrade: PIN_OPTIONS := --upgrade
upgrade: pins

$(HAS)-tallybook: $(PACKAGES)
	$(PYTHON) -m venv .venv
	$(BIN)/python $(INSTALL) --editable '.[material]'
	touch $@

$(HAS)-test $(HAS)-lint $(HAS)-bench: $(HAS)-%: $(HAS)-tallybook
	$(BIN)/python $(INSTALL) --editable '.[$*]'
	touch $@

# MaterialX and Material both install a package called material, so they cannot share a home.
$(MATERIALX)/.ready: $(PACKAGES)
	$(PYTHON) -m venv --clear $(MATERIALX)
	$(MATERIALX)/bin/python $(INSTALL) --editable '.[materialx]'
	touch $@

# The browser tests use a Chromium on PATH, or else Playwright's own. Its headless shell opens no
# window for each test, which halves their time.
chromium:
	@command -v chromium-headless-shell >/dev/null \
		|| { [ "$$(id -u)" = 0 ] && apt-get update -qq && apt-get install -y -qq chromium-headless-shell; } \
		|| command -v chromium >/dev/null || command -v chromium-browser >/dev/null \
		|| $(BIN)/playwright install chromium

# One test loads a PDF plugin, which needs this library. Without it, the test is skipped.
pango: $(HAS)-test
	@$(BIN)/python -c 'import weasyprint' >/dev/null 2>&1 || [ "$$(id -u)" != 0 ] \
		|| { apt-get update -qq && apt-get install -y -qq libpangoft2-1.0-0 libharfbuzz-subset0; }
