# Three nodes on PostgreSQL, behind Caddy. docs/install.md says how to make .env.
name: errand-cluster

x-node: &node
  extends: {file: compose.yaml, service: errand}
  ports: !reset []
  depends_on:
    postgres: {condition: service_healthy}
  environment:
    ERRAND_DATABASE_URL: postgres://errand@postgres:5432/errand
    PGPASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    ERRAND_SECRET_KEY: ${ERRAND_SECRET_KEY:?set it in .env, to the output of openssl rand -base64 32}
    ERRAND_ADMIN_TOKEN: ${ERRAND_ADMIN_TOKEN:?set it in .env}
    ERRAND_PUBLIC_URL: ${ERRAND_PUBLIC_URL:?set it in .env, such as https://errand.example.com}
    # The nodes publish no port, so whatever reaches them is on Docker's own network.
    ERRAND_TRUSTED_PROXIES: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16

services:
  node1: {<<: *node, volumes: ["node1:/data"]}
  node2: {<<: *node, volumes: ["node2:/data"]}
  node3: {<<: *node, volumes: ["node3:/data"]}

  postgres:
    image: postgres:17
    restart: unless-stopped
    shm_size: 256m
    environment:
      POSTGRES_USER: errand
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      # Over TCP, since the server that sets up a new database listens only on its socket.
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, errand]
      interval: 2s
      retries: 30

  proxy:
    image: caddy:2
    restart: unless-stopped
    environment:
      ERRAND_PUBLIC_URL: ${ERRAND_PUBLIC_URL}
      ERRAND_NODES: node1:8080 node2:8080 node3:8080
    ports: ["80:80", "443:443"]
    volumes: ["./Caddyfile:/etc/caddy/Caddyfile:ro", "proxy:/data"]

volumes:
  node1:
  node2:
  node3:
  postgres:
  proxy:
