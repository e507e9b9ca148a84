# Two nodes behind nginx, on Postgres and Redis. docs/deploying.md says how to start it.
name: starturn

x-service: &service
  restart: unless-stopped
  logging:
    driver: local

x-confined: &confined
  <<: *service
  read_only: true
  tmpfs: ["/tmp:mode=1777"]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]

x-node: &node
  <<: *confined
  build:
    context: ..
    dockerfile: deploy/Dockerfile
  environment:
    STARTURN_DATABASE_URL: postgresql://starturn:${POSTGRES_PASSWORD:?set it in deploy/.env}@postgres/starturn
    STARTURN_REDIS_URL: redis://:${REDIS_PASSWORD:?set it in deploy/.env}@redis
    # Trust only the proxy. Not the network's gateway, because the host's own connections come from it.
    STARTURN_TRUSTED_PROXIES: 172.29.80.10
    # The address that people open. Passkeys, OAuth and notices' links need it behind a TLS proxy.
    STARTURN_PUBLIC_URL: ${STARTURN_PUBLIC_URL:-}
    STARTURN_WEBHOOK_NETWORKS: ${STARTURN_WEBHOOK_NETWORKS:-}
    STARTURN_WORKERS: ${STARTURN_WORKERS:-1}
    STARTURN_SIGN_UP: ${STARTURN_SIGN_UP:-open}
    STARTURN_RATE: ${STARTURN_RATE:-}
    STARTURN_DEMO: ${STARTURN_DEMO:-false}
  stop_grace_period: 30s
  depends_on:
    postgres: {condition: service_healthy}
    redis: {condition: service_healthy}

services:
  proxy:
    <<: *confined
    image: nginx:stable-alpine
    user: nginx
    entrypoint: [nginx, -e, stderr, -g, "daemon off;"]
    volumes: ["./nginx.conf:/etc/nginx/nginx.conf:ro"]
    ports: ["${PROXY_ADDRESS:-127.0.0.1:8080}:8080"]
    ulimits:
      nofile: 65536
    stop_grace_period: 20s
    networks:
      front: {ipv4_address: 172.29.80.10}
    depends_on:
      node1: {condition: service_healthy}
      node2: {condition: service_healthy}

  # nginx looks its upstreams up only as it starts, so a node must keep its address when it is replaced.
  node1:
    <<: *node
    networks:
      front: {ipv4_address: 172.29.80.11}
      back: {}

  node2:
    <<: *node
    networks:
      front: {ipv4_address: 172.29.80.12}
      back: {}

  postgres:
    <<: *service
    image: postgres:15
    environment:
      POSTGRES_USER: starturn
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in deploy/.env}
      POSTGRES_INITDB_ARGS: --data-checksums
    volumes: ["postgres:/var/lib/postgresql/data"]
    shm_size: 256mb
    stop_grace_period: 60s
    networks: [back]
    healthcheck:
      # Check over TCP, because the temporary server of a first start answers only on a Unix socket.
      test: [CMD, pg_isready, -q, -h, 127.0.0.1, -U, starturn]
      interval: 2s
      start_period: 120s

  redis:
    <<: *confined
    image: redis:7
    user: redis
    # Nothing here needs saving, and every key has an expiry and may be evicted.
    command:
      - redis-server
      - --requirepass
      - ${REDIS_PASSWORD:?set it in deploy/.env}
      - --save
      - ""
      - --maxmemory
      - 256mb
      - --maxmemory-policy
      - volatile-lru
    environment:
      REDISCLI_AUTH: ${REDIS_PASSWORD:?set it in deploy/.env}
    networks: [back]
    healthcheck:
      test: [CMD-SHELL, "redis-cli ping | grep -q PONG"]
      interval: 2s
      start_period: 30s

networks:
  front:
    ipam:
      config:
        - subnet: 172.29.80.0/24
          ip_range: 172.29.80.128/25
  back:
    internal: true

volumes:
  postgres: {}
