# DOMAIN=belote.example.org docker compose up --build --detach
# With no DOMAIN it serves plain HTTP on port 80. See docs/host/install.md.
name: rebelote

x-service: &service
  restart: unless-stopped
  security_opt: ["no-new-privileges:true"]
  ulimits:
    nofile: 65536
  logging:
    driver: local

x-worker: &worker
  <<: *service
  build: .
  init: true
  read_only: true
  cap_drop: [ALL]
  tmpfs: [/tmp]
  environment:
    REBELOTE_REDIS_URL: redis://redis:6379/0
    # A worker publishes no port, so requests come only through Caddy, which rewrites these headers.
    REBELOTE_TRUST_PROXY: "*"
    # From .env. An empty one counts as not set.
    REBELOTE_NO_PUBLIC_LIST: ${REBELOTE_NO_PUBLIC_LIST:-}
    REBELOTE_CREATE_PASSWORD: ${REBELOTE_CREATE_PASSWORD:-}
    REBELOTE_KEEP_DAYS: ${REBELOTE_KEEP_DAYS:-}
    REBELOTE_KEEP_LASTING_DAYS: ${REBELOTE_KEEP_LASTING_DAYS:-}
    REBELOTE_LEGAL_NOTICE: ${REBELOTE_LEGAL_NOTICE:-}
  volumes:
    - engine:/cache
    # For what a restore overwrites.
    - saved:/data
  networks: [inside]
  depends_on:
    redis:
      condition: service_healthy
  healthcheck:
    test:
      - CMD
      - python
      - -c
      - |
        import os, urllib.request
        urllib.request.urlopen(f"http://127.0.0.1:{os.environ['REBELOTE_PORT']}/readyz")
    interval: 5s
    timeout: 5s
    start_period: 30s

services:
  redis:
    <<: *service
    image: redis:7-alpine
    # No snapshots: the append-only file has everything, and one that failed would block all writes.
    command: redis-server --appendonly yes --appendfsync always --save "" --maxmemory-policy noeviction
    volumes:
      - tables:/data
    networks: [inside]
    healthcheck:
      # While it loads its files, Redis answers with an error that redis-cli alone would pass.
      test: redis-cli ping | grep -q PONG
      interval: 5s
      timeout: 5s
      start_period: 60s

  # Each has a name of its own so that they can be restarted one at a time.
  worker1: *worker
  worker2: *worker

  caddy:
    <<: *service
    image: caddy:2-alpine
    environment:
      SITE: ${DOMAIN:-:80}
      WORKERS: worker1:8000 worker2:8000
    ports: ["80:80", "443:443", "443:443/udp"]
    volumes:
      - ./deploy/Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    networks: [inside, outside]
    depends_on:
      worker1:
        condition: service_healthy
      worker2:
        condition: service_healthy
    healthcheck:
      test: wget -q -O /dev/null http://127.0.0.1:2019/config/
      interval: 10s
      timeout: 5s

networks:
  inside:
    internal: true
  outside:
    # Without it Docker relays IPv6 visitors from one address of its own, and they share its limits.
    enable_ipv6: true
    ipam:
      config:
        - subnet: fd6b:e107:e5c2::/64

volumes:
  tables:
  engine:
  saved:
  certificates:
