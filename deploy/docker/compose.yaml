# gridhall behind Caddy. In this folder:
#   echo DOMAIN=games.example.com >.env
#   docker compose up --build -d

name: gridhall

services:
  gridhall:
    build:
      context: ../..
      dockerfile: deploy/docker/Dockerfile
    restart: unless-stopped
    # Any flag can be set here: see `gridhall --help`.
    environment:
      # Only Caddy can reach the server: it has no published port, and no other network.
      GRIDHALL_TRUST_PROXY: 172.29.80.0/24
    # To reach a database outside, add `default` here.
    networks: [inside]
    volumes:
      - data:/var/lib/gridhall
      - backups:/var/lib/gridhall-backups
    ulimits:
      nofile: 32768
    stop_grace_period: 30s
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: ['no-new-privileges:true']

  caddy:
    image: caddy:2
    restart: unless-stopped
    depends_on: [gridhall]
    environment:
      DOMAIN: ${DOMAIN:?put your domain in the file .env}
      UPSTREAM: gridhall:8080
    networks: [default, inside]
    # IPv4 only: Docker would pass IPv6 clients on under one address, and they would share its limits.
    ports: ['0.0.0.0:80:80', '0.0.0.0:443:443', '0.0.0.0:443:443/udp']
    volumes:
      - ../caddy/Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

networks:
  inside:
    internal: true
    ipam:
      config:
        - subnet: 172.29.80.0/24

volumes:
  data:
  backups:
  certificates:
