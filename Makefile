BIN := .venv/bin

.PHONY: play test test-webkit check check-page bench catalogues pictures

play: .venv/game
	@$(BIN)/doolhof $(ARGS)

test: .venv/tools
	$(BIN)/pytest -q -n auto --dist worksteal $(ARGS)

# It needs WebKitGTK's WebDriver and a virtual screen: on Debian, webkit2gtk-driver, xvfb and xauth.
test-webkit: .venv/tools
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable '.[webkit]'
	DOOLHOF_TEST_BROWSER=1 DOOLHOF_TEST_ENGINE=webkit xvfb-run -a -s "-screen 0 1920x1200x24 -noreset" $(BIN)/pytest -q tests/web/test_browser*.py $(ARGS)

check: .venv/tools
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# It needs Node.js, which nothing else does.
check-page:
	npx --yes @biomejs/biome@2.6 ci --error-on-warnings

bench: .venv/tools
	$(BIN)/python -m bench $(ARGS)

catalogues: .venv/tools
	$(BIN)/python -m tools.catalogues

pictures: .venv/tools
	$(BIN)/python -m tools.pictures

# An upgrade can take away the Python that .venv links to. It then counts as changed, and .venv is made again.
$(BIN)/python: ;

.venv/game: pyproject.toml $(BIN)/python
	@sh tools/make-venv.sh "$(PYTHON)"
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable .
	@touch $@

.venv/tools: .venv/game
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable '.[dev]'
	@touch $@
