# docker compose up --build                            one node on http://localhost:3000
# docker compose --profile cluster up --build proxy    two nodes behind nginx on http://localhost:8080
name: plot-armor

x-settings: &settings
  DATABASE_URL: postgres://plot_armor:${POSTGRES_PASSWORD:-plot-armor}@postgres/plot_armor
  PUBLIC_URL: ${PUBLIC_URL:-}
  ROOM_PASSWORD: ${ROOM_PASSWORD:-}
  TRUST_PROXY: ${TRUST_PROXY:-}
  ROOM_LIMIT_MB: ${ROOM_LIMIT_MB:-}
  STORAGE_LIMIT_MB: ${STORAGE_LIMIT_MB:-}
  DAILY_BACKUPS: ${DAILY_BACKUPS:-3}
  DISCORD_API_URL: ${DISCORD_API_URL:-}
  WEB_PUSH: ${WEB_PUSH:-}
  RATE_LIMITS: ${RATE_LIMITS:-}
  LOG_LEVEL: ${LOG_LEVEL:-}
  # The port is not published, so only containers on this project's network reach it.
  METRICS_PORT: ${METRICS_PORT:-}
  METRICS_HOST: 0.0.0.0

# The image brings its own health check.
x-app: &app
  build: .
  restart: unless-stopped
  environment: *settings
  # The daily backups, in /data/backups.
  volumes: ['backups:/data']
  depends_on:
    postgres: { condition: service_healthy }

x-node: &node
  <<: *app
  profiles: [cluster]
  environment:
    <<: *settings
    # Only the proxy can reach a node.
    TRUST_PROXY: uniquelocal

services:
  app:
    <<: *app
    ports: ['${PORT:-3000}:3000']

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: plot_armor
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-plot-armor}
    volumes: ['postgres:/var/lib/postgresql/data']
    healthcheck:
      # Over TCP, which is closed while the image sets the database up.
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, plot_armor]
      interval: 5s
      retries: 12

  node1: *node
  node2: *node

  proxy:
    image: nginx:stable
    profiles: [cluster]
    restart: unless-stopped
    ports: ['${PROXY_PORT:-8080}:8080']
    volumes: ['./deploy/nginx.conf:/etc/nginx/conf.d/default.conf:ro']
    depends_on:
      node1: { condition: service_healthy, restart: true }
      node2: { condition: service_healthy, restart: true }
    healthcheck:
      test: [CMD, curl, -fs, 'http://127.0.0.1:8080/healthz']
      interval: 10s

volumes:
  postgres:
  backups:
