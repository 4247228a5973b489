# Needs GNU Make, 3.81 or later. All output goes to $(BUILD).
#
#   make           the program and the core library
#   make run       set up, build and play
#   make check     set up, build and test; ONLY=word runs the tests with that word in their name
#   make sanitize  the same tests under AddressSanitizer and UBSan
#   make races     the same tests under ThreadSanitizer
#   make mutants   break each rule and each evaluation in turn, and see that a test fails
#   make fit       refit the engines' weights by self-play; stop it at will, and it resumes
#   make solve     prove that Black wins Bollox, and write the book; stop it at will, and it resumes
#   make verify    check that proof again, from the book's moves
#   make fuzz      libFuzzer on the readers of all three kinds of file; needs clang
#   make lint      formatting, clang-tidy, shellcheck, and gcc and clang with -Werror
#   make format    rewrite the C files in the house style
#   make check-terminals  play in real terminals under Xvfb, then remake the README's screenshots
#   make screenshots      only the latter
#   make bench     speed and memory on a pty; PEER='command' measures another program beside ours,
#                  and BEFORE=program an older build's reviews
#   make diagrams  redraw the docs' diagrams from their records
#   make install   and uninstall; they honour PREFIX and DESTDIR
#   make dist      a tarball; distcheck builds, tests and installs from it
#   make clean

BUILD ?= build
# Lines for a backtrace; the variables that -g adds make the build a sixth slower.
USUAL_CFLAGS := -O2 -g1
CFLAGS ?= $(USUAL_CFLAGS)
FUZZ_SECONDS ?= 600
FIT_SEED ?= 1
PREFIX ?= /usr/local
BINDIR ?= $(PREFIX)/bin
LIBDIR ?= $(PREFIX)/lib
INCLUDEDIR ?= $(PREFIX)/include
DATADIR ?= $(PREFIX)/share
MANDIR ?= $(DATADIR)/man
MAKEFLAGS += --no-print-directory

quote = '$(subst ','\'',$(1))'

# zsh and dash leave the ~ of PREFIX=~/.local to us, and the recipes quote their paths.
tilde = $(filter ~%,$(firstword $(subst /,/ ,$(1))))
expand_tilde = $(if $(tilde),$(subst ^$(tilde),$(shell printf %s $(tilde)),^$(1)),$(1))
$(foreach path,BUILD DESTDIR PREFIX BINDIR LIBDIR INCLUDEDIR DATADIR MANDIR, \
	$(eval override $(path) := $$(call expand_tilde,$$($(path)))))

# A plain `make install` installs what was built, so it takes up that build's settings again.
SETTINGS := CC AR CPPFLAGS CFLAGS LDFLAGS LDLIBS CURSES_CFLAGS CURSES_LIBS
ifeq ($(MAKECMDGOALS),install)
ifneq ($(wildcard $(BUILD)/settings),)
$(foreach name,$(SETTINGS),$(eval $(name) := $$(shell sed -n 's/^$(name)=//p' $(BUILD)/settings)))
endif
endif

COMPILER = CC=$(call quote,$(CC)) FLAGS=$(call quote,$(CPPFLAGS) $(CURSES_CFLAGS) $(LDFLAGS))
ifeq ($(origin CURSES_CFLAGS),undefined)
CURSES_CFLAGS := $(shell sh .make/curses-flags --cflags)
endif
ifeq ($(origin CURSES_LIBS),undefined)
CURSES_LIBS := $(shell $(COMPILER) sh .make/curses-flags --libs)
endif

WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wstrict-prototypes \
	-Wmissing-prototypes -Wwrite-strings -Wcast-qual -Wformat=2 -Wundef -Wvla
SANITIZERS := -fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer

# The core is compiled as bare ISO C, so that a stray POSIX call there fails.
ISO_FLAGS := -std=c11 -Iinclude -Isrc $(WARNINGS)
POSIX_FLAGS := $(ISO_FLAGS) -include .make/posix.h -pthread -fno-math-errno
TEST_FLAGS := $(POSIX_FLAGS) -Itests -I$(BUILD)/tests

CORE_SOURCES := $(sort $(wildcard src/core/*.c src/core/*/*.c) src/base/utf8.c)
APP_SOURCES := $(filter-out $(CORE_SOURCES) src/tools/%,$(sort $(shell find src -name '*.c')))
TEST_SOURCES := $(filter-out tests/bench/% tests/fuzz/% tests/tiny/%,$(sort $(wildcard tests/*/*.c)))
TOOL_SOURCES := $(wildcard tests/bench/*.c tests/fuzz/*.c tests/tiny/*.c src/tools/*.c src/tools/*/*.c)
C_FILES := $(sort $(shell find include src tests docs -name '*.[ch]'))
SCRIPTS := .ci/run .make/curses-flags .make/dist .make/needs $(wildcard tests/*/*.sh) \
	src/cli/completions/tavoliere.bash

CORE_OBJECTS := $(CORE_SOURCES:%.c=$(BUILD)/%.o)
APP_OBJECTS := $(APP_SOURCES:%.c=$(BUILD)/%.o)
TEST_OBJECTS := $(TEST_SOURCES:%.c=$(BUILD)/%.o)
TOOL_OBJECTS := $(TOOL_SOURCES:%.c=$(BUILD)/%.o)
BASE_OBJECTS := $(filter-out %/main.o,$(APP_OBJECTS))

LIBRARY := $(BUILD)/libtavoliere.a
PROGRAM := $(BUILD)/tavoliere
RUNNER := $(BUILD)/run-tests
TINY := $(BUILD)/tiny $(BUILD)/tiny-monkey
FITTED := $(filter $(notdir $(wildcard src/games/*)),$(patsubst src/tools/fit_%.c,%,$(TOOL_SOURCES)))
FITTERS := $(FITTED:%=$(BUILD)/fit-%)
TEST_LIST := $(BUILD)/tests/test_list.h
TEXT_LIST := $(BUILD)/tests/text_list.h
VERSION := $(shell sed -n 's/.*TAVOLIERE_VERSION "\(.*\)"/\1/p' include/tavoliere/version.h)
DIST := tavoliere-$(VERSION)
TARBALL := $(BUILD)/$(DIST).tar.gz
DIST_FILES := Makefile README.md LICENSE src include tests docs .ci .make .clang-format .clang-tidy \
	.gitignore

# What `make install` copies: mode, source and destination.
INSTALLED = $(call $(1),755,$(PROGRAM),$(BINDIR)/tavoliere) \
	$(call $(1),644,docs/tavoliere.6,$(MANDIR)/man6/tavoliere.6) \
	$(call $(1),644,src/cli/completions/tavoliere.bash,$(DATADIR)/bash-completion/completions/tavoliere) \
	$(call $(1),644,src/cli/completions/_tavoliere,$(DATADIR)/zsh/site-functions/_tavoliere) \
	$(call $(1),644,$(LIBRARY),$(LIBDIR)/libtavoliere.a) \
	$(call $(1),644,$(BUILD)/tavoliere.pc,$(LIBDIR)/pkgconfig/tavoliere.pc) \
	$(foreach h,$(wildcard include/tavoliere/*.h),$(call $(1),644,$(h),$(INCLUDEDIR)/$(h:include/%=%)))
COPY_IN = to=$(call quote,$(DESTDIR)$(3)) && echo "  $$to" && \
	(umask 022 && mkdir -p "$${to%/*}") && install -m $(1) $(2) "$$to" &&
TAKE_OUT = rm -f $(call quote,$(DESTDIR)$(3)) &&

NEEDS = $(COMPILER) LIBS=$(call quote,$(CURSES_LIBS)) sh .make/needs
TEST_TOOLS = MAKE=$(call quote,$(MAKE)) CC=$(call quote,$(CC))
COMPILE = $(CC) $(1) $(CPPFLAGS) $(CFLAGS) -MMD -MP -c -o $@ $<
LINK = $(CC) $(CFLAGS) $(LDFLAGS) -pthread -o $@ $(filter %.o %.a,$^) $(1) -lm $(LDLIBS)

# One short line a step; V=1 shows the commands.
STEP = @mkdir -p $(@D) $(if $(V),&& set -x,&& echo "  $@") &&

# Moves $@.new over $@ only if they differ, so that what depends on $@ is not rebuilt for nothing.
UPDATE = if cmp -s $@.new $@; then rm -f $@.new; else mv -f $@.new $@; fi

.PHONY: all run check test-programs all-code sanitize races mutants fuzz lint format clean FORCE
.PHONY: bench fit $(FITTED:%=fit-%) diagrams install uninstall dist distcheck
.PHONY: check-terminals screenshots solve verify
.DELETE_ON_ERROR:

all: $(PROGRAM) $(LIBRARY)

# These two build in a second make, which looks for ncurses again after any installation. It takes
# every core, unless the first was given a -j.
JOBS = $(if $(findstring j,$(MFLAGS)),,-j$$(nproc 2>/dev/null || getconf _NPROCESSORS_ONLN || echo 1))

run:
	@$(NEEDS) --offer curses
	@$(MAKE) $(JOBS) all
	@$(PROGRAM)

check:
	@$(NEEDS) --offer curses tmux bash
	@$(MAKE) $(JOBS) test-programs
	@$(TEST_TOOLS) $(RUNNER) $(BUILD) $(ONLY)

check-terminals: $(PROGRAM)
	@bash tests/emulators/check.sh $(BUILD) $(ONLY)
	@$(if $(ONLY),:,$(MAKE) screenshots)

screenshots: $(PROGRAM)
	@bash tests/emulators/screenshots.sh $(BUILD) docs/images

test-programs: $(PROGRAM) $(TINY) $(RUNNER) $(FITTERS) $(BUILD)/solve $(BUILD)/verify
	@:

all-code: test-programs $(TOOL_OBJECTS)
	@:

sanitize:
	@TEST_SLOWDOWN=5 $(MAKE) check BUILD=$(BUILD)/sanitize CFLAGS='-O1 -g $(SANITIZERS)'

# Every test, so that there is no list of those with threads to keep; but for those that signal a
# program stuck in a system call, where ThreadSanitizer holds the handler back. The reports go to
# files, since a test may not look at the status or the errors of a program that it starts.
races:
	@rm -f $(BUILD)/races/report.*
	@TEST_SLOWDOWN=10 TSAN_OPTIONS="log_path='$(abspath $(BUILD))/races/report'" \
		$(MAKE) check BUILD=$(BUILD)/races ONLY=-stuck CFLAGS='-O2 -g -fsanitize=thread'; \
		status=$$?; ! cat $(BUILD)/races/report.* 2>/dev/null && exit $$status

mutants:
	@MAKE=$(call quote,$(MAKE)) sh tests/core/mutants.sh $(BUILD)/mutants $(ONLY)

fuzz:
	@$(MAKE) $(BUILD)/fuzz/fuzzer BUILD=$(BUILD)/fuzz CC=clang \
		CFLAGS='-O1 -g $(SANITIZERS) -fsanitize=fuzzer-no-link'
	@mkdir -p $(BUILD)/fuzz/corpus
	$(BUILD)/fuzz/fuzzer -max_total_time=$(FUZZ_SECONDS) -timeout=5 -dict=tests/fuzz/words.dict \
		-artifact_prefix=$(BUILD)/fuzz/ $(BUILD)/fuzz/corpus tests/store/format-* tests/store/odd-files

bench: $(PROGRAM) $(BUILD)/bench
	@$(BUILD)/bench $(PROGRAM) $(PEER)

fit:
	@$(MAKE) $(JOBS) $(FITTED:%=fit-%)

$(FITTED:%=fit-%): fit-%: $(BUILD)/fit-%
	@$< $(BUILD)/games-$* src/games/$*/engine/weights.c $(FIT_SEED)

solve: $(BUILD)/solve
	@$< src/games/bollox/engine/book_moves.c

verify: $(BUILD)/verify
	@$< book && $< leaves 100 && $< games 1000

diagrams: $(PROGRAM)
	@for record in docs/diagrams/*.txt; do for language in en it; do \
		$(PROGRAM) diagram --lang $$language $$record >$${record%.txt}.$$language.svg || exit; \
	done; done
	@for record in docs/lines/*.txt; do \
		$(PROGRAM) diagram --lang en --numbers bollox $$record >$${record%.txt}.svg || exit; \
	done

install: all $(BUILD)/tavoliere.pc
	@$(call INSTALLED,COPY_IN) :

uninstall:
	@$(call INSTALLED,TAKE_OUT) :
	@rmdir $(call quote,$(DESTDIR)$(INCLUDEDIR)/tavoliere) 2>/dev/null || :

dist: $(TARBALL)

$(TARBALL): FORCE
	$(STEP) sh .make/dist $(DIST) $(DIST_FILES) > $@

distcheck: dist
	@MAKE=$(call quote,$(MAKE)) sh tests/cli/distcheck.sh $(TARBALL)

clean:
	rm -rf $(BUILD)

$(LIBRARY): $(CORE_OBJECTS)
	$(STEP) rm -f $@ && $(AR) rcs $@ $^

$(PROGRAM): $(APP_OBJECTS) $(LIBRARY)
	$(STEP) $(call LINK,$(CURSES_LIBS))

# The program, and a monkey for its screens, with tests/tiny/tris.c in place of the lists of games.
$(BUILD)/tiny: $(BUILD)/src/cli/main.o
$(BUILD)/tiny-monkey: $(addprefix $(BUILD)/tests/,tiny/monkey.o \
		$(patsubst %,support/%.o,coaching driver games keys test typist))
$(TINY): $(BUILD)/tests/tiny/tris.o $(filter-out %/games/list.o,$(BASE_OBJECTS)) $(LIBRARY)
	$(STEP) $(call LINK,$(LIBRARY) $(CURSES_LIBS))

$(RUNNER): $(TEST_OBJECTS) $(BASE_OBJECTS) $(LIBRARY)
	$(STEP) $(call LINK,$(CURSES_LIBS))

$(BUILD)/bench: $(filter $(BUILD)/tests/bench/%,$(TOOL_OBJECTS)) $(BUILD)/tests/support/pty.o \
		$(BASE_OBJECTS) $(LIBRARY)
	$(STEP) $(call LINK,$(CURSES_LIBS))

$(BUILD)/match: $(BUILD)/src/tools/match.o $(LIBRARY)
	$(STEP) $(call LINK)

$(addprefix $(BUILD)/,ideas handicap ladder puzzles): $(BUILD)/%: $(BUILD)/src/tools/%.o \
		$(BUILD)/src/tools/contest.o $(BASE_OBJECTS) $(LIBRARY)
	$(STEP) $(call LINK,$(CURSES_LIBS))

# A fitter is src/tools/fit_GAME*.c, with the frame and the game's engine.
fitter_sources = src/tools/fit.c src/search/engine.c \
	$(wildcard src/tools/fit_$(1)*.c src/games/$(1)/engine/*.c)
$(foreach game,$(FITTED),$(eval $(BUILD)/fit-$(game): \
	$(patsubst %.c,$(BUILD)/%.o,$(call fitter_sources,$(game))) $(LIBRARY)))
$(FITTERS):
	$(STEP) $(call LINK)

$(BUILD)/solve: $(BUILD)/src/tools/solver/draft.o
$(BUILD)/verify: $(BUILD)/src/tools/solver/referee.o
$(BUILD)/solve $(BUILD)/verify: $(BUILD)/%: $(BUILD)/src/tools/solver/%.o $(patsubst %.c,$(BUILD)/%.o, \
		src/tools/solver/crew.c src/base/thread.c src/search/engine.c \
		$(wildcard src/games/bollox/engine/*.c)) $(LIBRARY)
	$(STEP) $(call LINK,$(LIBRARY))

# Fusing a multiplication and an addition would round otherwise, on some processors only.
$(BUILD)/src/tools/fit%.o: TEST_FLAGS += -ffp-contract=off -fno-trapping-math

$(BUILD)/tavoliere.pc: FORCE
	@mkdir -p $(@D) && printf '%s\n' $(call quote,libdir=$(LIBDIR)) \
		$(call quote,includedir=$(INCLUDEDIR)) '' 'Name: tavoliere' \
		'Description: The rules of Nodino and Bollox' 'Version: $(VERSION)' \
		'Cflags: -I"$${includedir}"' 'Libs: -L"$${libdir}" -ltavoliere' > $@.new && $(UPDATE)

$(BUILD)/fuzzer: $(BUILD)/tests/fuzz/fuzzer.o $(BUILD)/tests/store/readers.o $(BASE_OBJECTS) $(LIBRARY)
	$(STEP) $(call LINK,-fsanitize=fuzzer $(CURSES_LIBS))

# With -fPIC, the library can go into a shared object.
$(CORE_OBJECTS): $(BUILD)/%.o: %.c $(BUILD)/flags Makefile
	$(STEP) $(call COMPILE,$(ISO_FLAGS)) -fPIC

$(APP_OBJECTS): $(BUILD)/%.o: %.c $(BUILD)/flags | $(BUILD)/curses-found
	$(STEP) $(call COMPILE,$(POSIX_FLAGS) $(CURSES_CFLAGS)) $(FOR_SIZE)

# This code runs once for a key, so its size matters more than its speed.
ifeq ($(CFLAGS),$(USUAL_CFLAGS))
$(foreach folder,cli lines screens learn study match,$(BUILD)/src/$(folder)/%.o): FOR_SIZE := -Os
endif

$(TEST_OBJECTS) $(TOOL_OBJECTS): $(BUILD)/%.o: %.c $(BUILD)/flags
	$(STEP) $(call COMPILE,$(TEST_FLAGS))

$(BUILD)/tests/support/runner.o: $(TEST_LIST)

# The terminal's cases mostly wait, so they go first, while there are others to use the cores.
$(TEST_LIST): FORCE
	@mkdir -p $(@D) && grep -h '^TEST' $(filter tests/terminal/%,$(TEST_SOURCES)) \
		$(filter-out tests/terminal/%,$(TEST_SOURCES)) > $@.new && $(UPDATE)

$(BUILD)/tests/words/test_text.o: $(TEXT_LIST)

$(TEXT_LIST): FORCE
	@mkdir -p $(@D) && printf '#include "%s"\n' words/all.def \
		$(patsubst src/%,%,$(wildcard src/games/*/words.def)) > $@.new && $(UPDATE)

$(BUILD)/flags: FORCE | $(BUILD)/settings
	@mkdir -p $(@D) && printf '%s\n' $(call quote,$(CC) $(POSIX_FLAGS) $(CPPFLAGS) $(CFLAGS) \
		$(LDFLAGS) $(CURSES_CFLAGS) $(CURSES_LIBS)) > $@.new && $(UPDATE)

$(BUILD)/settings: FORCE
	@mkdir -p $(@D) && printf '%s\n' $(foreach name,$(SETTINGS),$(call quote,$(name)=$($(name)))) \
		> $@.new && $(UPDATE)

$(BUILD)/curses-found: $(BUILD)/flags
	@$(NEEDS) --tell curses && touch $@

format:
	clang-format -i $(C_FILES)

TIDY_CHECKS := $(addprefix tidy/,$(filter %.c,$(C_FILES)))
.PHONY: $(TIDY_CHECKS)

lint: $(TIDY_CHECKS)
	@clang-format --dry-run --Werror $(C_FILES)
	@shellcheck $(SCRIPTS)
	@$(MAKE) all-code BUILD=$(BUILD)/gcc CC=gcc CFLAGS='-O2 -Werror'
	@$(MAKE) all-code BUILD=$(BUILD)/clang CC=clang CFLAGS='-O2 -Werror' \
		CPPFLAGS=-DTAVOLIERE_NO_BUILTINS

$(TIDY_CHECKS): tidy/%: $(TEST_LIST) $(TEXT_LIST)
	@clang-tidy --quiet $* -- $(TEST_FLAGS) $(CURSES_CFLAGS) -fno-caret-diagnostics

-include $(CORE_OBJECTS:.o=.d) $(APP_OBJECTS:.o=.d) $(TEST_OBJECTS:.o=.d) $(TOOL_OBJECTS:.o=.d)
