# make fuzz        runs each libFuzzer target for FUZZ_SECONDS; FUZZ_TARGETS="http maps" picks some
# make test-seeds  runs the targets on their seeds alone, which needs no clang

FUZZ_SECONDS ?= 60
FUZZ_CC ?= clang
ALL_FUZZ_TARGETS := $(patsubst tests/fuzz/fuzz_%.c,%,$(wildcard tests/fuzz/fuzz_*.c))
FUZZ_TARGETS ?= $(ALL_FUZZ_TARGETS)

FUZZ_SOURCES := $(addprefix tests/fuzz/,target.c rig.c output_memory.c) server/net/chunked.c \
  $(filter-out server/app/% server/net/%,$(SOURCES))
FUZZERS := $(ALL_FUZZ_TARGETS:%=$(BUILD)/fuzz/fuzz-%)
SEED_RUNNERS := $(ALL_FUZZ_TARGETS:%=$(BUILD)/sanitized/seeds-%)

# Tracing comparisons helps only where the input's bytes are compared, and would take a third of the time.
FUZZ_READERS := server/api/% server/base/text.c server/games/grid/% server/net/% server/protocol/json_in.c
fuzz_coverage = $(if $(filter tests/%,$(1)),,-fsanitize=fuzzer-no-link \
  $(if $(filter $(FUZZ_READERS),$(1)),,-fno-sanitize-coverage=trace-cmp))

# Leaks are looked for once, at the end: after each input, that takes most of the time. So do long stacks of
# allocations, which a finding has when it is run again. Quick inputs are preferred.
FUZZ_ENVIRONMENT := ASAN_OPTIONS=malloc_context_size=2:quarantine_size_mb=16
FUZZ_FLAGS = -max_total_time=$(FUZZ_SECONDS) -max_len=8192 -len_control=50 -timeout=60 -detect_leaks=0 \
  -entropic_scale_per_exec_time=1 -entropic_feature_frequency_threshold=8

.PHONY: fuzz test-seeds

$(BUILD)/fuzz/%.o: CC = $(FUZZ_CC)
$(BUILD)/fuzz/%.o: %.c Makefile tests/fuzz/fuzz.mk | has-packages
	$(call say,CC)
	@$(COMPILE) $(SANITIZE) -O2 $(call fuzz_coverage,$<) -c -o $@ $<

$(FUZZERS): $(BUILD)/fuzz/fuzz-%: $(BUILD)/fuzz/tests/fuzz/fuzz_%.o \
  $(BUILD)/fuzz/tests/fuzz/mutate.o $(FUZZ_SOURCES:%.c=$(BUILD)/fuzz/%.o) $(GENERATED_OBJECTS)
	$(call say,LINK)
	@$(FUZZ_CC) $(SANITIZE) -fsanitize=fuzzer $(LDFLAGS) -o $@ $^ $(LINK_LIBRARIES)

$(SEED_RUNNERS): $(BUILD)/sanitized/seeds-%: $(BUILD)/sanitized/tests/fuzz/fuzz_%.o \
  $(BUILD)/sanitized/tests/fuzz/run_seeds.o $(FUZZ_SOURCES:%.c=$(BUILD)/sanitized/%.o) $(GENERATED_OBJECTS)
	$(call say,LINK)
	@$(CC) $(SANITIZE) $(LDFLAGS) -o $@ $^ $(LINK_LIBRARIES)

# What a run finds stays in the build folder, and the next run goes on from it.
fuzz:
	@$(INSTALL_PACKAGES) build
	@CC='$(FUZZ_CC)' sh deploy/install-packages.sh fuzz
	+@$(BUILD_NOW) $(FUZZ_TARGETS:%=$(BUILD)/fuzz/fuzz-%)
	@for target in $(FUZZ_TARGETS); do \
	  case $$target in maps) dictionary=maps ;; *) dictionary=protocol ;; esac; \
	  mkdir -p $(BUILD)/fuzz/corpus/$$target && \
	  $(FUZZ_ENVIRONMENT) $(BUILD)/fuzz/fuzz-$$target $(FUZZ_FLAGS) \
	    -dict=tests/fuzz/$$dictionary.dict -artifact_prefix=$(BUILD)/fuzz/$$target- \
	    $(BUILD)/fuzz/corpus/$$target tests/fuzz/seeds/$$target || exit; \
	done

test-seeds:
	@$(INSTALL_PACKAGES) build
	+@$(BUILD_NOW) $(SEED_RUNNERS)
	@for target in $(ALL_FUZZ_TARGETS); do $(BUILD)/sanitized/seeds-$$target tests/fuzz/seeds/$$target/* || exit; done
