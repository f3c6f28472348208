# Every target but lint-c, lint-web, test-race, test-hunspell, test-web and test-devices needs only Go.
# .ci/run lists the Debian packages for those.

GO ?= go
STATICCHECK = honnef.co/go/tools/cmd/staticcheck@v0.8.2

# Some tools are modules of their own, which keeps what they need out of users' builds.
MODULES = . $(patsubst %/go.mod,%,$(wildcard tools/*/go.mod))

# These have assembly, and so files that build only for other processors or with -tags purego.
ASM_PACKAGES = $(sort $(dir $(shell find ./solver -name '*.s')))

.PHONY: build web serve generate test test-all test-race test-hunspell test-web lint lint-c lint-web bench test-devices test-c test-386 test-arm test-mips test-wasip1 test-firmware dist clean

# The tag leaves out urfave/cli's manual-page writer and its work at start-up.
build:
	CGO_ENABLED=0 $(GO) build -trimpath -tags urfave_cli_no_docs -o bin/ ./tools/lexbake ./tools/lexsolve

web:
	$(GO) run ./tools/web -o dist/web

PORT ?= 8080

serve:
	$(GO) run ./tools/web -o dist/web -serve $(PORT)

generate:
	$(GO) generate ./...
	$(GO) -C tools/asm run .

# "make lint" runs go vet.
test:
	$(GO) test -short -vet=off ./...

# More random cases, users' builds, the paths without assembly and the slow known answers.
test-all:
	for m in $(MODULES); do LEXBAKE_LONG=1 $(GO) -C $$m test -vet=off -timeout 40m ./... || exit; done
	$(GO) test -short -vet=off -tags purego ./solver/boggle/... ./solver/rect/...

# The other tests of the reader, and those of the generator, start no goroutine.
test-race:
	CGO_ENABLED=1 $(GO) test -race -short -vet=off ./solver/... ./tools/solvecli ./tools/web/internal/...
	CGO_ENABLED=1 $(GO) test -race -vet=off ./dictdata/dawg -run Goroutines

test-hunspell:
	$(GO) test -count=1 -vet=off ./gen/wordlist -run 'Hunspell|Debian' -hunspell

WEB_PACKAGES = tools/web/node_modules/.package-lock.json
BROWSER_TESTS = test-web-chromium test-web-firefox test-web-webkit
.PHONY: $(BROWSER_TESTS)

$(WEB_PACKAGES): tools/web/package-lock.json
	npm --prefix tools/web ci --ignore-scripts --no-audit --no-fund

# "make -j3 -O test-web" runs the browsers side by side. firefox_TESTS="work list" chooses one browser's files.
test-web: $(BROWSER_TESTS)

# WebKit needs a display.
test-web-webkit: DISPLAY_RUNNER = xvfb-run --auto-servernum --server-args '-screen 0 1400x1100x24'

$(BROWSER_TESTS): test-web-%: build web $(WEB_PACKAGES)
	BROWSER_ENGINE=$* $(DISPLAY_RUNNER) npm --prefix tools/web test -- $($*_TESTS)

lint-web: $(WEB_PACKAGES)
	npm --prefix tools/web run lint

WINDOWS_FILES = $(wildcard tools/internal/cmdline/*_windows.go)

# Some files build only for another processor or system. -exec sets that for the run of staticcheck alone, not for its build.
# Windows' files are checked without their package, so their functions look unused (U1000).
lint:
	@files=$$("$$($(GO) env GOROOT)/bin/gofmt" -l .) && test -z "$$files" || { echo "gofmt objects to:" $$files; exit 1; }
	for m in $(MODULES); do $(GO) -C $$m vet ./... && $(GO) -C $$m run $(STATICCHECK) ./... || exit; done
	$(GO) vet -tags purego $(ASM_PACKAGES)
	$(GO) run $(STATICCHECK) -tags purego $(ASM_PACKAGES)
	GOOS=windows $(GO) vet $(WINDOWS_FILES)
	$(GO) run -exec 'env GOOS=windows' $(STATICCHECK) -checks inherit,-U1000 $(WINDOWS_FILES)
	GOOS=js GOARCH=wasm $(GO) vet ./tools/web/worker
	$(GO) run -exec 'env GOOS=js GOARCH=wasm' $(STATICCHECK) ./tools/web/worker

# The reader is checked once for each way that its flags can choose between parts.
READER_FLAGS = -DLEXBAKE_EXACT=1,-DLEXBAKE_FAST=1,-DLEXBAKE_CLUSTERS=0 -DLEXBAKE_EXACT=0,-DLEXBAKE_FAST=0,-DLEXBAKE_CLUSTERS=0 -DLEXBAKE_EXACT=0,-DLEXBAKE_FAST=1,-DLEXBAKE_CLUSTERS=1
TIDY = clang-tidy --quiet
C_FLAGS = -std=c99 -Wall -Wextra -pedantic -Wconversion -Wshadow

lint-c:
	for flags in $(READER_FLAGS); do $(TIDY) gen/emit/c/reader.c -- $(C_FLAGS) -Wno-unused-function $$(echo $$flags | tr , ' ') || exit; done
	$(TIDY) tools/firmware/c/host.c tools/firmware/c/simulator.c -- $(C_FLAGS) -std=gnu11
	$(TIDY) tools/firmware/c/cortex_m.c tools/firmware/ctest/testdata/linux_arm.c tools/bench/c/device.c -- $(C_FLAGS) -Itools/firmware/c --target=arm-none-eabi -mcpu=cortex-m3 -ffreestanding
	$(TIDY) tools/firmware/c/avr.c -- $(C_FLAGS) --target=avr -mmcu=atmega328p -isystem /usr/lib/avr/include
	dir=$$(mktemp -d) && trap 'rm -rf "$$dir"' EXIT && \
	for name in words d; do $(GO) run ./tools/lexbake generate tools/firmware/c/words.txt --lang c --name $$name -o "$$dir/$$name.h" || exit; done && \
	$(MAKE) -s -C tools/firmware/c OUT="$$dir" "$$dir/typos.h" && \
	$(TIDY) tools/firmware/c/recovery.c tools/firmware/c/autocorrect.c tools/firmware/ctest/testdata/driver.c tools/bench/c/timer.c -- $(C_FLAGS) -std=gnu11 -Itools/firmware/c -I"$$dir" && \
	$(TIDY) --checks='-*,clang-diagnostic-*,misc-no-recursion' --header-filter=words.h tools/firmware/c/recovery.c -- -x c++ -Wall -Wextra -pedantic -I"$$dir"

bench: build
	cd tools/bench && $(GO) run . $(BENCHFLAGS)

test-devices: test-c test-386 test-wasip1 test-firmware test-arm test-mips

test-c:
	$(GO) test -count=1 -vet=off ./tools/firmware/ctest -need-tools

test-firmware:
	$(GO) test -count=1 -vet=off -v ./tools/firmware -need-tools
	$(GO) test -count=1 -vet=off ./tools/internal/usertest -run Gccgo -need-tools

PORTABLE = ./dictdata/... ./solver/...

# A 64-bit PC runs these 32-bit programs itself.
test-386:
	GOOS=linux GOARCH=386 $(GO) build ./gen/... ./tools/lexbake ./tools/lexsolve ./tools/examples/...
	GOOS=linux GOARCH=386 $(GO) test -short -vet=off $(if $(filter amd64,$(shell $(GO) env GOHOSTARCH)),,-exec qemu-i386) $(PORTABLE)

# EMULATED chooses the packages. checkptr watches the reader's unsafe pointers.
EMULATED = $(PORTABLE)

test-arm test-mips: test-%:
	GOOS=linux GOARCH=$* $(GO) test -short -vet=off -gcflags='./dictdata/dawg=-dwarf=false -d=checkptr' -exec qemu-$* $(EMULATED)

# With V8's fast API calls, Node 20 crashes at random in programs that use WASI.
test-wasip1:
	GOOS=wasip1 GOARCH=wasm $(GO) test -short -vet=off -exec "node --no-warnings --no-turbo-fast-api-calls '$(CURDIR)/.ci/wasi.mjs'" $(PORTABLE)

# make dist VERSION=v1.0.0 TARGETS=linux/amd64,windows/arm64
dist:
	$(GO) run ./tools/internal/dist -o dist $(if $(VERSION),-version '$(VERSION)') $(if $(TARGETS),-targets '$(TARGETS)')

clean:
	rm -rf bin dist tools/firmware/_build
