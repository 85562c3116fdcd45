# The schemas in the binary, and the examples. The Makefile includes this.

PROTOCOL_EXAMPLES := $(sort $(wildcard $(addprefix protocol/examples/*.,mjs json py)))
PYTHON_EXAMPLES := $(filter %.py,$(PROTOCOL_EXAMPLES))

# It also leaves them in $(BUILD)/protocol, for `make install`.
$(BUILD)/schema_files.c: server/app/gather-schemas.sh server/app/embed-files.sh protocol/asyncapi.yaml \
  $(shell find protocol/schemas ! -path '*/.*') $(call own_files_in,protocol/%) $(BUILD)/games
	$(call say,EMBED)
	@sh server/app/gather-schemas.sh $(BUILD)/protocol $(OWN_GAMES)
	@sh server/app/embed-files.sh $(BUILD)/protocol SCHEMA_FILES >$@

.PHONY: lint-python format-python
lint: lint-python
format: format-python

# The examples ignore a type that only older versions of websockets lack.
lint-python: has-linters
	black --quiet --line-length 110 --check --diff $(PYTHON_EXAMPLES)
	/usr/bin/python3 -m mypy --strict --no-warn-unused-ignores --cache-dir $(BUILD)/mypy $(PYTHON_EXAMPLES)

format-python: has-linters
	@black --quiet --line-length 110 $(PYTHON_EXAMPLES)
