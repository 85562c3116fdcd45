# make check-games  plays every game at random under the sanitizers; with GAMES=DIR…, the games of those folders.
#                   GAME=NAME picks one. SEED=1 is the first of ROUNDS=20 rounds, of at most ACTIONS=200 steps.
# make test-check   checks the tutorial's game and the built-in ones, and that the check finds each kind of fault

CHECK_SOURCES := $(filter-out %/faulty_game.c,$(wildcard tests/check/*.c))
CHECK_OBJECTS := $(CHECK_SOURCES:%.c=$(BUILD)/sanitized/%.o) \
  $(filter-out $(foreach folder,api app cluster hall net room store,$(BUILD)/sanitized/server/$(folder)/%),$(SANITIZED_OBJECTS))
CHECK_HINTS = $(foreach file,$(wildcard tests/check/games/*.json),$(basename $(notdir $(file)))=$(file)) \
  $(foreach folder,$(OWN_GAMES),$(addprefix $(notdir $(folder))=,$(wildcard $(folder)/check.json)))
CHECK_COMMAND = make check-games$(if $(GAMES), GAMES="$(GAMES)")$(if $(ACTIONS), ACTIONS=$(ACTIONS))
check_flag = $(if $($(1)),--$(2) '$($(1))')

.PHONY: check-games test-check

$(BUILD)/sanitized/check-games: $(CHECK_OBJECTS)
	$(call say,LINK)
	@$(CC) $(SANITIZE) $(LDFLAGS) -o $@ $^ $(LINK_LIBRARIES)

$(BUILD)/sanitized/check-faulty-game: $(CHECK_OBJECTS) $(BUILD)/sanitized/tests/check/faulty_game.o
	$(call say,LINK)
	@$(CC) $(SANITIZE) $(LDFLAGS) -o $@ $^ -Wl,--wrap=game_find $(LINK_LIBRARIES)

check-games:
	@$(INSTALL_PACKAGES) build
	+@$(BUILD_NOW) $(BUILD)/sanitized/check-games
	@UBSAN_OPTIONS=print_stacktrace=1 $(BUILD)/sanitized/check-games --command '$(CHECK_COMMAND)' \
	  $(call check_flag,SEED,seed) $(call check_flag,ROUNDS,rounds) $(call check_flag,ACTIONS,actions) \
	  $(addprefix --hints ,$(CHECK_HINTS)) $(or $(GAME),$(notdir $(OWN_GAMES)),$(BUILT_IN_GAMES))

test-check:
	@$(MAKE) --no-print-directory check-games GAMES=docs/tutorial/four
	@$(MAKE) --no-print-directory check-games
	@$(INSTALL_PACKAGES) build test
	+@$(BUILD_NOW) $(BUILD)/sanitized/check-faulty-game
	GRIDHALL_CHECK=$(BUILD)/sanitized/check-faulty-game node --test --test-reporter=spec tests/check/check.test.mjs
