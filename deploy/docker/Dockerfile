# From the top of the tree: docker build -f deploy/docker/Dockerfile -t gridhall .

FROM debian:trixie-slim AS build
WORKDIR /source
COPY deploy/install-packages.sh deploy/
RUN sh deploy/install-packages.sh build package
COPY Makefile ./
COPY server server
COPY client-web client-web
COPY protocol protocol
COPY deploy deploy
COPY docs docs
RUN make deb

# The package knows which libraries it needs; libpq5 is for --database. The user comes first, so that its id is
# the same in every image.
FROM debian:trixie-slim
COPY --from=build /source/build/gridhall_*.deb /tmp/
RUN groupadd --gid 10001 gridhall \
 && useradd --uid 10001 --gid gridhall --home-dir /var/lib/gridhall --shell /usr/sbin/nologin gridhall \
 && install -d -m 700 -o gridhall -g gridhall /var/lib/gridhall /var/lib/gridhall-backups \
 && apt-get update \
 && apt-get install -y --no-install-recommends systemd-standalone-sysusers libpq5 /tmp/gridhall_*.deb \
 && rm -rf /tmp/gridhall_*.deb /var/lib/apt/lists/*

USER 10001:10001
ENV GRIDHALL_LISTEN=0.0.0.0:8080 GRIDHALL_DATA=/var/lib/gridhall
VOLUME ["/var/lib/gridhall", "/var/lib/gridhall-backups"]
EXPOSE 8080

# The image has no curl, and bash can ask.
HEALTHCHECK --interval=30s --timeout=5s CMD ["bash", "-c", \
  "exec 3<>/dev/tcp/127.0.0.1/8080 && printf 'GET /healthz HTTP/1.1\\r\\nHost: localhost\\r\\n\\r\\n' >&3 && head -n 1 <&3 | grep ' 200 '"]

CMD ["gridhall", "serve"]
