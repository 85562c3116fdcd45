# make bench           all of the following, one after another
# make bench-peers     Tank Change beside Bun, Colyseus, Durable Objects and boardgame.io, on x86-64
# make bench-store     ten times the rooms, ten times the stored rounds, and the start with a full store
# make bench-postgres  PostgreSQL beside SQLite, and Driller on it
# make bench-games     Driller, SRPG, the largest levels, and how many players of each game a small server carries
# make bench-puzzles   every board of Tank Change's catalogue: memory, hints, and what they cost other rooms
# make bench-duel      Duel's balance, and what its bots cost other rooms
# make bench-race      Race's balance, and 250 races at once
# make bench-fairness  what the worst loads of one address do to another; LOADS="joins pings" names some
# make bench-hall      the lobby, the leaderboards and replays, over a full store
# make bench-people    a player's rooms from a full store, and what the list of guests costs a crowd
# make bench-client    the round trips until a room's board shows
# make bench-rows      the rows of rows.mjs that ROWS="default paced" names, or all of them
#
# RUNS=N runs of each server make a median. GRIDHALL=FILE measures another binary. NODE=FILE names a Node of
# version 22 or newer. COMPARE_FLAGS go to compare.mjs, which adds each run's figures to BUILD/bench/runs.jsonl.
# The stores are made in TMPDIR, which must be on a real disk.

RUNS ?= 5

BENCH_BINARY = $(or $(GRIDHALL),$(BUILD)/gridhall)
BENCH_PROGRAMS := $(addprefix $(BUILD)/bench/,driller_balance duel_balance hall_store levels_bench player_store race_balance srpg_bench)
ROWS_DATABASE = $(if $(filter postgres%,$(or $(ROWS),postgres)),cluster-programs)
BENCH_NODE = GRIDHALL='$(BENCH_BINARY)' node

# $(call bench_build,MORE) and $(call compare,ROWS)
bench_build = $(INSTALL_PACKAGES) build test && \
  $(BUILD_NOW) -s $(if $(GRIDHALL),,all) tests/node_modules/.package-lock.json $(1)
compare = node=$$(sh tests/bench/find-node.sh $(BUILD)/bench/node '$(NODE)') && \
  GRIDHALL='$(BENCH_BINARY)' "$$node" tests/bench/compare.mjs \
  --runs $(RUNS) --raw $(BUILD)/bench/runs.jsonl $(COMPARE_FLAGS) $(1)

.PHONY: bench bench-peers bench-store bench-postgres bench-driller-postgres bench-games bench-puzzles bench-duel bench-race bench-fairness bench-hall bench-people bench-client bench-rows

$(BUILD)/bench/driller_balance: $(BUILD)/objects/tests/unit/driller_players.o
$(BUILD)/bench/driller_balance $(BUILD)/bench/hall_store: $(BUILD)/objects/tests/unit/driller_route.o
$(BUILD)/bench/duel_balance: $(BUILD)/objects/tests/unit/duel_players.o
$(BUILD)/bench/levels_bench: $(BUILD)/objects/tests/unit/random_levels.o
$(BUILD)/bench/race_balance: $(addprefix $(BUILD)/objects/tests/unit/,race_players.o driller_players.o driller_route.o)
$(BENCH_PROGRAMS): $(filter-out $(BUILD)/objects/server/app/%,$(OBJECTS))

$(BENCH_PROGRAMS): $(BUILD)/bench/%: $(BUILD)/objects/tests/bench/%.o
	$(call say,LINK)
	@$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(LINK_LIBRARIES)

# The rows go together, because several share their runs.
bench:
	@for part in rows driller-postgres games puzzles duel race fairness hall people client; do \
	  $(MAKE) --no-print-directory bench-$$part || status=1; \
	done; exit $$status

bench-peers: ROWS = default spectators paced light
bench-store: ROWS = rooms rounds start

bench-peers bench-store bench-rows:
	+@$(call bench_build,tests/bench/peers/node_modules/.package-lock.json $(ROWS_DATABASE))
	@$(call compare,$(ROWS))

bench-postgres:
	@$(MAKE) --no-print-directory bench-rows ROWS='postgres postgres-paced'
	@$(MAKE) --no-print-directory bench-driller-postgres

bench-driller-postgres:
	+@$(call bench_build,cluster-programs)
	$(BENCH_NODE) tests/bench/driller.mjs --postgres --seconds 15

bench-games:
	+@$(call bench_build,$(BUILD)/bench/driller_balance $(BUILD)/bench/srpg_bench $(BUILD)/bench/levels_bench)
	$(BUILD)/bench/driller_balance
	$(BUILD)/bench/srpg_bench
	$(BUILD)/bench/levels_bench
	$(BENCH_NODE) tests/bench/driller.mjs
	$(BENCH_NODE) tests/bench/capacity.mjs

bench-puzzles:
	+@$(call bench_build)
	$(BENCH_NODE) tests/bench/tank-catalogue.mjs

bench-duel:
	+@$(call bench_build,$(BUILD)/bench/duel_balance)
	$(BUILD)/bench/duel_balance
	$(BENCH_NODE) tests/bench/duel-bots.mjs

bench-race:
	+@$(call bench_build,$(BUILD)/bench/race_balance)
	$(BUILD)/bench/race_balance
	$(BENCH_NODE) tests/bench/race.mjs

bench-fairness:
	+@$(call bench_build)
	$(BENCH_NODE) tests/bench/fairness.mjs $(LOADS)

bench-hall:
	+@$(call bench_build,$(BUILD)/bench/hall_store)
	$(BENCH_NODE) tests/bench/hall-load.mjs $(BUILD)/bench/hall_store

bench-people:
	+@$(call bench_build,$(BUILD)/bench/player_store)
	$(BENCH_NODE) tests/bench/people.mjs $(BUILD)/bench/player_store

bench-client:
	@$(INSTALL_PACKAGES) browser
	+@$(call bench_build,tests/browser/node_modules/.package-lock.json)
	$(BENCH_NODE) tests/bench/first-visit.mjs --runs $(RUNS)
