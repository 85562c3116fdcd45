# Installing, the Debian package, and their tests. The Makefile includes this.

PREFIX ?= /usr/local
SYSCONFDIR ?= $(if $(filter /usr,$(PREFIX)),,$(PREFIX))/etc
UNITDIR ?= $(PREFIX)/lib/systemd/system

UNITS := gridhall.service gridhall-backup.service gridhall-backup.timer
EXAMPLES := caddy/Caddyfile caddy/Caddyfile.prefix nginx/gridhall.conf nginx/gridhall-prefix.conf \
  prometheus/prometheus.yml prometheus/gridhall-alerts.yml haproxy.cfg
CONFIGURATION = $(DESTDIR)$(SYSCONFDIR)/default/gridhall
PROTOCOL_FOLDER = $(DESTDIR)$(PREFIX)/share/gridhall/protocol

# $(call install_text,MODE,SOURCE,TARGET). The sources name the paths of the Debian package.
define install_text
	@echo '  INSTALL $(DESTDIR)$(3)'
	@sed -E -e 's,/usr/(s?bin|share)/gridhall,$(PREFIX)/\1/gridhall,g' \
	  -e 's,/etc/default/gridhall,$(SYSCONFDIR)/default/gridhall,g' deploy/$(2) | \
	  install -D -m $(1) /dev/stdin '$(DESTDIR)$(3)'

endef

.PHONY: install uninstall deb test-deploy test-debian

install: all
	@echo '  INSTALL $(DESTDIR)$(PREFIX)/bin/gridhall'
	@install -D $(BUILD)/gridhall '$(DESTDIR)$(PREFIX)/bin/gridhall'
	$(call install_text,755,gridhall-admin,$(PREFIX)/sbin/gridhall-admin)
	$(call install_text,644,gridhall.1,$(PREFIX)/share/man/man1/gridhall.1)
	$(call install_text,644,gridhall-admin.8,$(PREFIX)/share/man/man8/gridhall-admin.8)
	$(call install_text,644,systemd/sysusers.conf,$(PREFIX)/lib/sysusers.d/gridhall.conf)
	$(foreach unit,$(UNITS),$(call install_text,644,systemd/$(unit),$(UNITDIR)/$(unit)))
	$(foreach file,$(EXAMPLES),$(call install_text,644,$(file),$(PREFIX)/share/gridhall/$(file)))
	@echo '  INSTALL $(PROTOCOL_FOLDER)'
	@rm -rf '$(PROTOCOL_FOLDER)'
	@find $(BUILD)/protocol -type f -printf '%P\0' | \
	  xargs -0 -I {} install -D -m 644 $(BUILD)/protocol/{} '$(PROTOCOL_FOLDER)'/{}
	@install -D -m 644 -t '$(PROTOCOL_FOLDER)/examples' $(PROTOCOL_EXAMPLES)
	$(if $(shell test -e '$(CONFIGURATION)' && echo exists),@echo '  KEEP $(CONFIGURATION)', \
	  $(call install_text,600,gridhall.default,$(SYSCONFDIR)/default/gridhall))

# The configuration file and the data stay.
uninstall:
	rm -f $(foreach file,bin/gridhall sbin/gridhall-admin share/man/man1/gridhall.1 \
	  share/man/man8/gridhall-admin.8 lib/sysusers.d/gridhall.conf,'$(DESTDIR)$(PREFIX)/$(file)')
	rm -f $(foreach unit,$(UNITS),'$(DESTDIR)$(UNITDIR)/$(unit)')
	rm -rf '$(DESTDIR)$(PREFIX)/share/gridhall'

deb: $(BUILD)/version
	@$(INSTALL_PACKAGES) build package
	@sh deploy/debian/build.sh $(BUILD) $(OWN_GAMES)

test-deploy:
	@$(INSTALL_PACKAGES) build package deploy
	@sh tests/deploy/unpack-programs.sh $(BUILD)/programs
	@$(MAKE) --no-print-directory cluster-programs deb
	+@$(BUILD_NOW) all tests/node_modules/.package-lock.json
	GRIDHALL=$(BUILD)/gridhall sh tests/deploy/as-root.sh \
	  node --test --test-concurrency=4 --test-reporter=spec tests/deploy/*.test.mjs
	@$(MAKE) --no-print-directory test-cluster

RELEASE ?= stable
TARGETS ?= test test-deploy

test-debian:
	@$(INSTALL_PACKAGES) debian
	sh tests/deploy/as-root.sh sh tests/deploy/on-debian.sh '$(RELEASE)' $(TARGETS)
