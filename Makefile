PYTHON ?= python3
BIN := .venv/bin
READY := .venv/ready
DENO := DENO_NO_UPDATE_CHECK=1 $(BIN)/deno
# One worker more than two cores, because a browser test spends much of its time waiting.
PLAIN_PYTEST := $(BIN)/pytest --numprocesses 3 --dist loadscope
PYTEST := PYTHONPATH=tests/support/quick_start $(PLAIN_PYTEST)
SCRIPTS = $(shell find src jupyter -name "*.d.ts" -o -name "*.js" ! -name notes.js)

.PHONY: book lint quick test thorough lab refresh bench records followed clean

# --all, because an incremental build does not notice a change to the code that reads a notebook.
book: $(READY)
	$(BIN)/jupyter-book build . --all --warningiserror --keep-going --quiet
	@echo "Open _build/html/index.html in a browser."

lint: $(READY)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(DENO) fmt --check --quiet $(SCRIPTS)
	$(DENO) lint --quiet $(SCRIPTS)
	$(DENO) check --quiet $(SCRIPTS)

# The example in site.md builds a book.
quick: lint
	$(PYTEST) README.md docs src tests/solvers tests/display -m "not browser and not slow" --ignore docs/site.md

# The doctests go first, so that each kernel is compiled once, and not by every worker.
# The chapters run apart from the tests, whose set-up patches every Python that they start.
test: lint
	$(PYTEST) src
	$(PLAIN_PYTEST) --nbval --nbval-current-env chapters
	$(PYTEST) README.md docs tests

thorough: $(READY)
	$(BIN)/puzzlebook check --thorough

# Options for Jupyter go in LAB, as in: make lab LAB=--no-browser
lab: $(READY)
	$(BIN)/jupyter lab chapters/index.ipynb --ServerApp.root_dir=. $(LAB)

refresh: $(READY)
	$(BIN)/puzzlebook refresh

bench: book
	$(BIN)/python benchmarks/ratios.py
	$(BIN)/python benchmarks/follow.py
	$(BIN)/python benchmarks/chapters.py
	$(BIN)/python benchmarks/controls.py
	$(BIN)/python benchmarks/adviser.py

# This takes a while. If it is stopped, it carries on from the steps saved in .records.
records: $(READY)
	$(BIN)/python tools/make_records.py .records

followed: $(READY)
	$(BIN)/python tools/make_followed.py .records

clean:
	rm -rf _build

$(READY): requirements.txt pyproject.toml src/puzzlebook/__init__.py $(shell find jupyter -type f)
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "puzzlebook needs Python 3.11 or later. Name one with: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --requirement requirements.txt
	@# So that `git diff` shows a notebook's cells, and not its outputs.
	@[ ! -e .git ] || git config diff.notebook.textconv "$(BIN)/python tools/notebook_source.py" || true
	touch $@
