# Building a site needs Go alone: `go run ./cmd/fleetpress build`.
# These targets are for working on fleetpress. Each fetches the tools that it needs.

TOOLS    := $(CURDIR)/.tools
PACKAGES := node_modules/.package-lock.json
WORKFLOWS := generator/internal/starter/files/publish.yml .github/workflows/release.yml
FUZZTIME ?= 1m
# Test files run side by side. One more than the cores fills the time that they spend waiting.
AT_ONCE  ?= $(shell echo $$(($$(getconf _NPROCESSORS_ONLN) + 1)))
NODE_TEST = FLEETPRESS_REQUIRE_TOOLS=1 node --test --test-concurrency=$(AT_ONCE)

export FLEETPRESS_BIN := $(TOOLS)/fleetpress
# Debian keeps Simon Tatham's puzzles there, off root's path.
export PATH := $(PATH):/usr/games

.PHONY: test test-go test-js test-scripts test-browser test-other-browsers test-download lint fuzz bench bench-sea-battle dist program test-tools
.NOTPARALLEL:

test: test-go test-js

# The tests build hundreds of small sites, and want time saved rather than memory.
test-go test-js test-scripts test-browser: export GOGC := 250

test-tools:
	@.ci/need node npm git curl chromium chromium-headless-shell pdftoppm qpdf zbarimg

test-go: test-tools program
	FLEETPRESS_REQUIRE_TOOLS=1 go test -timeout 30m $(GOTESTFLAGS) ./...

# The next two in one pool, so that the scripts' tests fill the cores while the browser's last files end.
test-js: test-tools $(PACKAGES) program
	$(NODE_TEST) e2e/browser/*.test.js e2e/unit/*.test.js

test-scripts: $(PACKAGES) program
	$(NODE_TEST) e2e/unit/*.test.js

test-browser: test-tools $(PACKAGES) program
	$(NODE_TEST) e2e/browser/*.test.js

test-other-browsers: $(PACKAGES) program
	@.ci/need firefox WebKitWebDriver xvfb-run xauth
	node --test e2e/other-browsers/*.test.js

# Unpacks real archives and starts them as a double-click would. The Windows program runs under Wine.
test-download:
	@.ci/need node tar zip unzip shasum wine x86_64-w64-mingw32-gcc
	.ci/dist "$(TOOLS)/dist" linux/amd64 windows/amd64
	FLEETPRESS_DIST="$(TOOLS)/dist" node --test e2e/download/*.test.js

lint: $(PACKAGES)
	@.ci/linter golangci-lint 2.12.2 github.com/golangci/golangci-lint/v2/cmd/golangci-lint
	@.ci/linter actionlint 1.7.12 github.com/rhysd/actionlint/cmd/actionlint
	.tools/golangci-lint run ./...
	.tools/actionlint $(WORKFLOWS)
	npx biome ci
	npx tsc
	npx tsc -p static/js/worker

fuzz:
	@.ci/need node
	@.ci/fuzz $(FUZZTIME)

bench: program
	@.ci/need node qqwing sgt-solo hugo time
	node e2e/bench/peers.js

bench-sea-battle:
	@.ci/need node
	node e2e/bench/sea-battle.js

dist:
	@.ci/need tar zip shasum
	@.ci/dist

# Without the symbol table, as in a release: every build reads the whole program to key its cache.
program:
	go build -ldflags "-s -w" -o "$(FLEETPRESS_BIN)" ./cmd/fleetpress

$(PACKAGES): package.json package-lock.json
	@.ci/need node npm
	npm ci
