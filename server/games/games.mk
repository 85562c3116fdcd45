# Which games are built: each folder here that has a NAME_game.c, and the folders in GAMES.

FIRST_GAMES := tank driller srpg
FOUND_GAMES := $(sort $(patsubst %_game.c,%,$(notdir $(wildcard server/games/*/*_game.c))))
BUILT_IN_GAMES := $(FIRST_GAMES) $(filter-out $(FIRST_GAMES),$(FOUND_GAMES))

ifneq ($(strip $(GAMES)),)
OWN_GAMES := $(shell sh server/games/find-games.sh '$(BUILT_IN_GAMES)' $(GAMES))
ifneq ($(.SHELLSTATUS),0)
$(error GAMES: $(OWN_GAMES))
endif
endif

OWN_FILES := $(foreach game,$(OWN_GAMES),$(sort $(shell \
  find -L $(wildcard $(addprefix $(game)/,server client-web protocol)) -name '.*' -prune -o -type f -print)))
own_files_in = $(filter $(addsuffix /$(1),$(OWN_GAMES)),$(OWN_FILES))
OWN_SOURCES := $(call own_files_in,server/%.c)
OWN_CLIENT := $(call own_files_in,client-web/%)

# The table of the game `tic-tac` is TIC_TAC_GAME.
table_of = $(shell echo $(1) | tr a-z- A-Z_)_GAME
name_flags = -DGAME_NAME='"$(1)"' -DGAME_TABLE=$(call table_of,$(1))
GAME_LIST_FLAG = '-DGAME_LIST=$(foreach name,$(BUILT_IN_GAMES) $(notdir $(OWN_GAMES)),X("$(name)",$(call table_of,$(name))))'

# $(call game_flags,SOURCE). A small game has no use for some of the arguments that it is given.
game_flags = $(if $(filter server/games/games.c,$(1)),$(GAME_LIST_FLAG))$(foreach game,$(OWN_GAMES), \
  $(if $(filter $(game)/server/%,$(1)),-iquote $(game)/server -Wno-unused-parameter $(call name_flags,$(notdir $(game)))))

# This file is written again, and so is newer than all that was built, whenever the list is another.
GAMES_AS_BUILT := $(strip $(BUILT_IN_GAMES) $(OWN_FILES))
ifneq ($(strip $(file <$(BUILD)/games)),$(GAMES_AS_BUILT))
.PHONY: $(BUILD)/games
endif

$(BUILD)/games:
	@mkdir -p $(@D); echo '$(GAMES_AS_BUILT)' >$@

$(foreach kind,objects sanitized fuzz,$(BUILD)/$(kind)/server/games/games.o): $(BUILD)/games
