# make tank-catalogue       makes Tank Change's catalogue again from its seed, in about 20 s
# make test-tank-catalogue  checks that this gives the one in the tree, byte for byte

CATALOGUE := server/games/tank/tank_catalogue.inc
CATALOGUE_SOURCES := $(wildcard tests/catalogue/*.c) $(addprefix server/base/,memory.c log.c date.c) \
  $(addprefix server/games/tank/tank_,graph.c position.c table.c)

.PHONY: tank-catalogue test-tank-catalogue

$(BUILD)/make-tank-catalogue: $(CATALOGUE_SOURCES:%.c=$(BUILD)/objects/%.o)
	$(call say,LINK)
	@$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(LINK_LIBRARIES)

$(BUILD)/tank_catalogue.inc: $(BUILD)/make-tank-catalogue
	$(call say,MAKE)
	@$< >$@

tank-catalogue: $(BUILD)/tank_catalogue.inc
	cp $< $(CATALOGUE)

test-tank-catalogue: $(BUILD)/tank_catalogue.inc
	cmp $< $(CATALOGUE)
