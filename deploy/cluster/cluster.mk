# make cluster         PostgreSQL, three nodes and HAProxy on loopback until Ctrl-C; takes LISTEN=HOST:PORT
# make test-postgres   the integration tests, with PostgreSQL as the store
# make test-cluster    three nodes, while they and their database fail; `make test-deploy` includes it
# make bench-failover  how soon play goes on after each failure; RUNS=N of each

.PHONY: cluster cluster-programs cluster-test-tools test-postgres test-cluster bench-failover

cluster-programs:
	@$(INSTALL_PACKAGES) build cluster
	@sh deploy/cluster/unpack.sh $(BUILD)/programs

cluster: cluster-programs
	+@$(BUILD_NOW) all
	@GRIDHALL=$(BUILD)/gridhall exec node deploy/cluster/main.mjs '$(LISTEN)'

test-postgres: cluster-programs
	@$(INSTALL_PACKAGES) test
	+@$(BUILD_NOW) all $(BUILD)/sanitized/gridhall tests/node_modules/.package-lock.json
	GRIDHALL=$(BUILD)/sanitized/gridhall GRIDHALL_PLAIN=$(BUILD)/gridhall node tests/support/on-postgres.mjs \
	  node --test --test-concurrency=3 --test-reporter=spec tests/integration/*.test.mjs

cluster-test-tools: cluster-programs
	@$(INSTALL_PACKAGES) browser
	+@$(BUILD_NOW) all tests/node_modules/.package-lock.json tests/browser/node_modules/.package-lock.json

test-cluster: cluster-test-tools
	GRIDHALL=$(BUILD)/gridhall node --test --test-concurrency=4 --test-reporter=spec tests/cluster/*.test.mjs

bench-failover: cluster-test-tools
	GRIDHALL=$(BUILD)/gridhall node tests/cluster/failover-bench.mjs $(RUNS)
