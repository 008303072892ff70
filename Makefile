# Each target does its own set-up. `make help` lists them.
PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
CHECK_PYTHON = $(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "shutbox needs Python 3.11 or later: try make PYTHON=python3.11")'

.PHONY: help run test lint site browser lint-site test-site image update test-web test-old-tv test-languages test-vm test-arm gallery views languages pictures bench soak mutants clean

help:
	@grep -E '^[a-z-]+:.*## ' Makefile | sed -E 's/:.*## /\t/' | expand -t 12

$(VENV)/.run: pyproject.toml
	@$(CHECK_PYTHON)
	$(PYTHON) -m venv $(VENV)
	$(BIN)/python -m pip install -q -e '.[web]'
	@touch $@

$(VENV)/.dev: $(VENV)/.run
	$(BIN)/python -m pip install -q -e '.[dev]'
	@touch $@

$(VENV)/.bench: $(VENV)/.dev
	$(BIN)/python -m pip install -q -e '.[bench]'
	@touch $@

$(VENV)/.browser: $(VENV)/.dev
	$(BIN)/python -m pip install -q -e '.[browser]'
	@touch $@

$(VENV)/.mutants: $(VENV)/.dev
	$(BIN)/python -m pip install -q -e '.[mutants]'
	@touch $@

run: $(VENV)/.run ## Open the emulator
	$(BIN)/shutbox $(ARGS)

# With worksteal, neighbouring tests stay in one process and share the scenes that they have played.
# Many tests start the program, and each would compile all of it if no bytecode could be kept.
test: lint ## Run the checks and the tests
	PYTHONDONTWRITEBYTECODE= $(BIN)/python -m pytest -q -n auto --dist worksteal $(ARGS)

lint: $(VENV)/.dev ## Run ruff, mypy and import-linter
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(MAKE) -s -j3 types-linux types-win32 types-darwin
	$(BIN)/lint-imports

.PHONY: types-linux types-win32 types-darwin

types-linux:
	$(BIN)/mypy --platform linux
	$(BIN)/mypy --platform linux systemd

types-win32 types-darwin: types-%:
	$(BIN)/mypy --platform $* --cache-dir .mypy_cache/$*

gallery: $(VENV)/.run ## Render every screen into build/gallery
	$(BIN)/python -m tools.gallery $(ARGS)

views: $(VENV)/.run ## Accept what the screens now show, for tests/engine/present/test_views.py
	$(BIN)/python -m tools.views

languages: $(VENV)/.run ## Update the .po files, or start one: ARGS=it
	$(BIN)/python -m tools.languages $(ARGS)

pictures: $(VENV)/.dev ## Redraw the manual's diagrams and animation
	$(BIN)/python -m tools.diagrams
	$(BIN)/python -m tools.diagrams.first_start
	$(BIN)/python -m tools.animation

# Apart from the game's libraries, which may have no wheels yet for this PC's Python.
RELEASE_VENV := .venv-release

$(RELEASE_VENV)/.ready:
	@$(CHECK_PYTHON)
	$(PYTHON) -m venv $(RELEASE_VENV)
	$(RELEASE_VENV)/bin/python -m pip install -q uv
	@touch $@

image: $(RELEASE_VENV)/.ready ## Make the SD image, as root: BASE=raspios-lite.img.xz [KEY=key.pub]
	$(RELEASE_VENV)/bin/python -m systemd.release image --base "$(BASE)" --key "$(KEY)" $(ARGS)

update: $(RELEASE_VENV)/.ready ## Make a signed update for a USB stick: KEY=~/.ssh/shutbox
	$(RELEASE_VENV)/bin/python -m systemd.release update --key "$(KEY)" $(ARGS)

node_modules/.ready: package-lock.json
	@command -v npm >/dev/null || { echo "The site needs Node.js 20 or later, with npm." >&2; exit 1; }
	npm ci --no-audit --no-fund
	@touch $@

site: $(VENV)/.run node_modules/.ready ## Build the game for a browser into dist/site
	$(BIN)/python -m browser.building

browser: $(VENV)/.run node_modules/.ready ## Build that, serve it on loopback, and open it
	$(BIN)/python -m browser.building --open $(ARGS)

lint-site: node_modules/.ready ## Lint and type-check the JavaScript
	npx --no-install eslint
	for part in browser/*/tsconfig*.json; do npx --no-install tsc -p $$part || exit 1; done

test-site: $(VENV)/.browser site ## Play the site in Chromium, Firefox and WebKitGTK (slow)
	xvfb-run -a -s "-screen 0 1280x1024x24" $(BIN)/python -m pytest -q -o python_files='*.py' tests/browser/in_browsers $(ARGS)

.PHONY: windows test-windows release pins

windows: $(RELEASE_VENV)/.ready ## Make the zip for Windows, under Wine (slow)
	$(RELEASE_VENV)/bin/python -m downloads windows

test-windows: windows $(VENV)/.dev ## Play that zip under Wine, and test the store there (slow)
	$(BIN)/python -m pytest -q tests/downloads/under_wine.py $(ARGS)

release: site $(RELEASE_VENV)/.ready ## Make the wheel, the Windows zip and the site, with checksums
	$(RELEASE_VENV)/bin/python -m downloads release

pins: $(RELEASE_VENV)/.ready ## Move the Windows zip's libraries to their newest versions
	$(RELEASE_VENV)/bin/python -m downloads pins

test-web: $(VENV)/.browser ## Check every live page in Chromium, with screenshots in build/web
	$(BIN)/python -m pytest -q tests/shutbox/web/in_browser.py tests/shutbox/web/at_every_size.py $(ARGS)

# This release of PyQt has Chromium 53 inside it. It is for x86-64 Linux, and for an old Python.
build/old-tv/.ready:
	micromamba create -q -y -p $(CURDIR)/build/old-tv -c conda-forge python=3.6 pip
	build/old-tv/bin/python -m pip install -q PyQt5==5.8.2 sip==4.19.8
	@touch $@

test-old-tv: $(VENV)/.dev build/old-tv/.ready ## Check /tv in a browser as old as a 2018 television's
	xvfb-run -a -s "-screen 0 1920x1080x24" $(BIN)/python -m pytest -q tests/shutbox/web/on_old_television.py $(ARGS)

test-languages: $(VENV)/.dev ## Check that every screen fits, in every language
	$(BIN)/python -m pytest -q -n auto tests/engine/language/in_every_language.py $(ARGS)

test-vm: $(VENV)/.dev ## Install, boot and cut the power in a virtual machine (slow)
	$(BIN)/python -m tests.vm $(ARGS)

test-arm: $(VENV)/.dev ## Make an image for ARM, and boot it in virtual machines (slow)
	$(BIN)/python -m tests.vm.arm $(ARGS)

bench: $(VENV)/.bench $(VENV)/.browser site ## Measure speed and memory beside their baselines
	status=0; for name in actions taps box viewers records practice turtle_solver in_browser; do \
		$(BIN)/python -m benchmarks.$$name || status=1; \
	done; exit $$status

soak: $(VENV)/.dev ## Play 10,000 games, replay 200 recordings, fuzz names, and kill the program (slow)
	SHUTBOX_SOAK=1 $(BIN)/python -m pytest -q -n auto tests/shutbox/loop/test_random_play.py tests/shutbox/replay/test_replay.py tests/shutbox/names/test_fuzz.py
	$(BIN)/python -m benchmarks.names
	$(BIN)/python -m benchmarks.soak
	$(BIN)/python -m benchmarks.flights
	$(BIN)/python -m benchmarks.kills
	$(BIN)/python -m benchmarks.upgrades

mutants: $(VENV)/.mutants ## Count how many of 200 planted faults the tests catch (slow)
	$(BIN)/python -m tools.mutants $(ARGS)

CLIPS_VENV := build/clips/venv
.PHONY: clips test-clips

$(CLIPS_VENV)/.clips $(CLIPS_VENV)/.whisper: $(CLIPS_VENV)/.%: pyproject.toml
	$(PYTHON) -m venv $(CLIPS_VENV)
	$(CLIPS_VENV)/bin/python -m pip install -q -e '.[$*]'
	@touch $@

clips: $(CLIPS_VENV)/.clips ## Render the caller's English clips with Piper (slow)
	$(CLIPS_VENV)/bin/python -m tools.clips.render $(ARGS)

test-clips: $(CLIPS_VENV)/.whisper ## Have Whisper check the number in each clip (slow)
	$(CLIPS_VENV)/bin/python -m tools.clips.listen $(ARGS)

KIT_VENV := build/kit/venv
.PHONY: kit my-kit

$(KIT_VENV)/.ready: pyproject.toml
	$(PYTHON) -m venv $(KIT_VENV)
	$(KIT_VENV)/bin/python -m pip install -q -e '.[kit]'
	@touch $@

kit: $(KIT_VENV)/.ready ## Check the case and the boards, and rebuild hardware/kit (slow, as root)
	$(KIT_VENV)/bin/python -m hardware kit $(ARGS)
	$(KIT_VENV)/bin/python -m pytest -q tests/kit/with_tools

my-kit: $(KIT_VENV)/.ready ## Make kit files to your own sizes: ARGS="box --tiles 12"
	$(KIT_VENV)/bin/python -m hardware $(or $(ARGS),--help)

clean: ## Remove what the other targets made
	rm -rf $(VENV) $(RELEASE_VENV) node_modules build dist .*_cache .hypothesis
