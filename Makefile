# make               builds build/gridhall, and installs nothing
# make run           installs missing packages, builds and serves; takes LISTEN=HOST:PORT and DATA=DIR
# make test          installs missing packages, and runs the unit tests, fuzz seeds, check of games and integration tests
# make test-browser  the same for the tests that play in a browser
# make test-screens  the same for each screen's fit and accessibility, and for Firefox and WebKit
# make test-postgres the same for the integration tests on PostgreSQL
# make test-deploy   the same for the package, the proxies, the alerts and several nodes
# make test-debian   `make run`, and then TARGETS (test test-deploy), in a minimal root of Debian's RELEASE
# make cluster       tries three nodes, PostgreSQL and HAProxy on loopback; deploy/cluster/cluster.mk has more
# make install       installs under PREFIX (/usr/local) and DESTDIR; `make uninstall` undoes it
# make deb           installs missing packages, and builds the Debian package into build/
# make bench         measures the server, alone and beside others; tests/bench/bench.mk lists the parts
# make check-games   plays games at random under the sanitizers; tests/check/check.mk has the settings
# make fuzz          runs each libFuzzer target for FUZZ_SECONDS
# make lint          checks format, lint and types; `make format` mends the format
#
# GAMES="DIR…" adds games of your own to any of these: see docs/games.md.
# WERROR=1 turns the compiler's warnings into errors. BUILD=DIR builds somewhere else.
# ESBUILD_FLAGS= leaves the client's scripts readable, the next time that they are bundled.

BUILD ?= build
LISTEN ?= 127.0.0.1:8080
DATA ?= gridhall-data
CFLAGS ?= -O2 -g

# libpq is loaded only for --database, so the build takes just its headers.
LIBRARIES := libwebsockets libuv jansson sqlite3 libsodium zlib
WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wformat=2 -Wstrict-prototypes \
  -Wmissing-prototypes -Wvla $(if $(WERROR),-Werror)
SANITIZE := -O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer

# Asked once, on first use: by then the packages are installed.
LIBRARY_FLAGS = $(eval LIBRARY_FLAGS := $$(patsubst -I%,-isystem %,$$(shell pkg-config --cflags $(LIBRARIES) libpq)))$(LIBRARY_FLAGS)
LANGUAGE = -std=c17 -D_GNU_SOURCE -pthread -Iserver $(LIBRARY_FLAGS)
COMPILE = $(CC) $(LANGUAGE) $(WARNINGS) $(call game_flags,$<) $(CPPFLAGS) -MMD -MP
LINK_LIBRARIES = -pthread $(shell pkg-config --libs $(LIBRARIES)) $(LDLIBS)

include server/games/games.mk

SOURCES := $(sort $(shell find server -name '*.c')) $(OWN_SOURCES)
CLIENT := $(shell find client-web ! -path '*/.*')
# All that goes into the program or its package.
shipped = $(sort $(shell find Makefile server client-web deploy protocol docs/hosting.md ! -path '*/.*' \
  ! -path 'protocol/*.md' ! -path '*/node_modules*' ! -path '*/__pycache__*' -type $(1) 2>/dev/null))
SHIPPED_FILES := $(call shipped,f) $(OWN_FILES)
# These play or search hundreds of games, which takes about three times as long under the sanitizers.
BALANCE_TESTS := $(addprefix tests/unit/,duel_balance_test.c race_balance_test.c tank_pars_test.c tank_tables_test.c)
BALANCE_SOURCES := $(BALANCE_TESTS) $(addprefix tests/unit/,duel_players.c race_players.c driller_players.c driller_route.c)
UNIT_SOURCES := $(filter-out $(BALANCE_TESTS),$(sort $(wildcard tests/unit/*.c)))
OBJECTS := $(SOURCES:%.c=$(BUILD)/objects/%.o)
SANITIZED_OBJECTS := $(SOURCES:%.c=$(BUILD)/sanitized/%.o)
GENERATED_OBJECTS := $(BUILD)/client_files.o $(BUILD)/schema_files.o $(BUILD)/version.o
UNIT_OBJECTS := $(UNIT_SOURCES:%.c=$(BUILD)/sanitized/%.o)
BALANCE_OBJECTS := $(BALANCE_SOURCES:%.c=$(BUILD)/objects/%.o)

INSTALL_PACKAGES := CC='$(CC)' sh deploy/install-packages.sh
BUILD_NOW = $(MAKE) --no-print-directory $(if $(filter -j%,$(MAKEFLAGS)),,-j$$(nproc))
say = @echo '  $(1)' $@; mkdir -p $(@D)

.PHONY: all run test test-unit test-integration test-browser test-screens lint format clean has-packages
.DEFAULT_GOAL := all
.DELETE_ON_ERROR:

all: $(BUILD)/gridhall

has-packages:
	@$(INSTALL_PACKAGES) --check build

$(BUILD)/gridhall: $(OBJECTS) $(GENERATED_OBJECTS)
	$(call say,LINK)
	@$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(LINK_LIBRARIES)

$(BUILD)/objects/%.o: %.c Makefile | has-packages
	$(call say,CC)
	@$(COMPILE) $(CFLAGS) -c -o $@ $<

# The client's folders are prerequisites too, so that removing a file counts as a change.
$(BUILD)/client_files.c: $(wildcard server/app/*.sh server/app/*.awk) $(CLIENT) $(OWN_CLIENT) $(BUILD)/games | has-packages
	$(call say,BUNDLE)
	@sh server/app/bundle-client.sh client-web $(BUILD)/client $(OWN_GAMES)
	@sh server/app/embed-files.sh $(BUILD)/client >$@

$(BUILD)/version: $(SHIPPED_FILES) $(call shipped,d) $(BUILD)/games
	@mkdir -p $(@D)
	@version=$$(sh server/app/version.sh "$$(cat $@ 2>/dev/null)" $(SHIPPED_FILES)) && echo "$$version" >$@

# It is left alone while the version stays, so that nothing is linked again.
$(BUILD)/version.c: $(BUILD)/version
	@grep -qsF "\"$$(cat $<)\"" $@ || printf '#include "app/version.h"\nconst char VERSION[] = "%s";\n' "$$(cat $<)" >$@

$(GENERATED_OBJECTS): %.o: %.c | has-packages
	$(call say,CC)
	@$(COMPILE) $(CFLAGS) -c -o $@ $<

run:
	@$(INSTALL_PACKAGES) build
	+@$(BUILD_NOW) all
	@exec $(BUILD)/gridhall serve --listen '$(LISTEN)' --data '$(DATA)'

clean:
	rm -rf $(BUILD)

# Tests

$(BUILD)/sanitized/%.o: %.c Makefile | has-packages
	$(call say,CC)
	@$(COMPILE) $(SANITIZE) -c -o $@ $<

$(BUILD)/sanitized/gridhall: $(SANITIZED_OBJECTS) $(GENERATED_OBJECTS)
	$(call say,LINK)
	@$(CC) $(SANITIZE) $(LDFLAGS) -o $@ $^ $(LINK_LIBRARIES)

# Criterion's macros are not written for these warnings.
$(UNIT_OBJECTS) $(BALANCE_OBJECTS): WARNINGS += -Wno-pedantic -Wno-missing-prototypes -Wno-conversion

$(BUILD)/sanitized/unit-tests: $(UNIT_OBJECTS) $(BUILD)/version.o \
  $(filter-out %/app/main.o %/app/serve.o,$(SANITIZED_OBJECTS))
	$(call say,LINK)
	@$(CC) $(SANITIZE) $(LDFLAGS) -o $@ $^ -Wl,--wrap=game_find $(LINK_LIBRARIES) $$(pkg-config --libs criterion)

$(BUILD)/balance-tests: $(BALANCE_OBJECTS) $(filter-out $(BUILD)/objects/server/app/%,$(OBJECTS))
	$(call say,LINK)
	@$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(LINK_LIBRARIES) $$(pkg-config --libs criterion)

%/node_modules/.package-lock.json: %/package-lock.json
	cd $* && npm ci --ignore-scripts --no-audit --no-fund

test:
	@$(MAKE) --no-print-directory test-unit
	@$(MAKE) --no-print-directory test-seeds
	@$(MAKE) --no-print-directory test-check
	@$(MAKE) --no-print-directory test-integration

# Without abort_on_error, Criterion passes a test that leaks.
test-unit:
	@$(INSTALL_PACKAGES) build test
	+@$(BUILD_NOW) $(BUILD)/sanitized/unit-tests $(BUILD)/balance-tests test-tank-catalogue
	ASAN_OPTIONS=abort_on_error=1 $(BUILD)/sanitized/unit-tests
	$(BUILD)/balance-tests

test-integration:
	@$(INSTALL_PACKAGES) build test
	+@$(BUILD_NOW) all $(BUILD)/sanitized/gridhall tests/node_modules/.package-lock.json
	GRIDHALL=$(BUILD)/sanitized/gridhall GRIDHALL_PLAIN=$(BUILD)/gridhall \
	  node --test --test-concurrency=3 --test-reporter=spec tests/integration/*.test.mjs

SCREEN_TESTS := $(sort $(wildcard $(addprefix tests/browser/,access-*.test.mjs engines.test.mjs every-screen.test.mjs)))
test-screens: BROWSER_TESTS = $(SCREEN_TESTS)
test-browser: BROWSER_TESTS = $(filter-out $(SCREEN_TESTS),$(sort $(wildcard tests/browser/*.test.mjs)))

test-browser test-screens:
	@$(INSTALL_PACKAGES) build browser
	+@$(BUILD_NOW) all tests/node_modules/.package-lock.json tests/browser/node_modules/.package-lock.json
	@GRIDHALL=$(BUILD)/gridhall node --test --test-concurrency=3 --test-reporter=spec $(BROWSER_TESTS)

-include deploy/package.mk deploy/cluster/cluster.mk tests/fuzz/fuzz.mk tests/bench/bench.mk \
  protocol/protocol.mk tests/catalogue/catalogue.mk tests/check/check.mk

# Lint

C_FILES = $(shell find server tests docs -name node_modules -prune -o -name '*.[ch]' -print)
LINTERS := tests/lint/node_modules/.bin
PRETTIER := $(LINTERS)/prettier --config tests/lint/prettier.json --log-level warn \
  '{client-web,deploy,docs,protocol,tests}/**/*.{js,mjs,json,yaml,yml,css,html}'

.PHONY: has-linters
has-linters:
	@$(INSTALL_PACKAGES) build test lint
	+@$(BUILD_NOW) -s tests/lint/node_modules/.package-lock.json

lint: has-linters
	@echo '  clang-format'; clang-format --dry-run --Werror $(C_FILES)
	@echo '  clang-tidy'; printf '%s\n' $(filter %.c,$(C_FILES)) | xargs -P $$(nproc) -I {} \
	  clang-tidy --quiet {} -- $(LANGUAGE) $(GAME_LIST_FLAG) $(call name_flags,linted) -fno-caret-diagnostics
	$(PRETTIER) --check
	$(LINTERS)/eslint --config tests/lint/eslint.config.js client-web deploy docs protocol tests
	$(LINTERS)/tsc --project tests/lint
	node --test --test-reporter=spec tests/lint/old-browsers.test.mjs
	node tests/lint/check-asyncapi.mjs
	shellcheck server/*/*.sh deploy/*.sh deploy/gridhall-admin deploy/*/*.sh deploy/debian/*.postrm tests/*/*.sh

format: has-linters
	@clang-format -i $(C_FILES)
	$(PRETTIER) --write

-include $(shell find $(BUILD) -name node -prune -o -name '*.d' -type f -print 2>/dev/null)
