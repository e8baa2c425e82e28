# Needs WHYBOT_SECRET_KEY and POSTGRES_PASSWORD in .env: see docs/operating.md.
x-whybot: &whybot
  build: .
  image: whybot
  restart: unless-stopped
  init: true
  stop_grace_period: 45s
  environment:
    WHYBOT_SECRET_KEY: ${WHYBOT_SECRET_KEY:?set it in .env to 50 or more random characters}
    DATABASE_URL: postgres://whybot:${POSTGRES_PASSWORD:?set it in .env to random letters and digits}@postgres/whybot
    REDIS_URL: redis://redis:6379/0
    WHYBOT_URL: ${WHYBOT_URL:-}
    WHYBOT_TRUSTED_PROXY: ${WHYBOT_TRUSTED_PROXY:-}
    WHYBOT_METRICS_TOKEN: ${WHYBOT_METRICS_TOKEN:-}
    WHYBOT_ALERT_URL: ${WHYBOT_ALERT_URL:-}
    TELEGRAM_BOT_TOKEN: ${TELEGRAM_BOT_TOKEN:-}
    TELEGRAM_API_URL: ${TELEGRAM_API_URL:-}
  volumes:
    - whybot:/data

x-behind-web: &behind-web
  <<: *whybot
  depends_on:
    web: {condition: service_healthy}
  # Each of these touches the file while its main loop runs.
  healthcheck:
    test: [CMD-SHELL, "find /tmp/whybot-alive -mmin -1 | grep -q ."]
    start_period: 60s

services:
  web:
    <<: *whybot
    command: whybot serve --host 0.0.0.0 --web-only
    ports:
      - 127.0.0.1:8000:8000
    depends_on:
      postgres: {condition: service_healthy}
      redis: {condition: service_healthy}
    healthcheck:
      test: [CMD, python, -c, "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/healthz')"]
      interval: 10s
      start_period: 180s

  poller:
    <<: *behind-web
    command: whybot poll

  dialogue:
    <<: *behind-web
    command: whybot worker dialogue --concurrency 2

  sending:
    <<: *behind-web
    command: whybot worker sending --concurrency 1

  heavy:
    <<: *behind-web
    command: whybot worker heavy --concurrency 1

  generating:
    <<: *behind-web
    command: whybot worker generating --concurrency 1

  postgres:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: whybot
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env to random letters and digits}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, whybot]
      interval: 5s

  # Holds nothing that cannot be made again, so it needs no volume.
  redis:
    image: redis:7
    restart: unless-stopped
    command: redis-server --save "" --maxmemory-policy noeviction
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 5s

volumes:
  whybot:
  postgres:
