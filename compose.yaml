# Put DISCORD_TOKEN and POSTGRES_PASSWORD in .env, then: docker compose up --detach --build
services:
  bot:
    build: .
    env_file: .env
    environment:
      DATABASE_URL: postgres://dicehold:${POSTGRES_PASSWORD:?set it in .env}@database:5432/dicehold
      DATA_DIR: /data
      METRICS_HOST: 0.0.0.0
      METRICS_PORT: 9464
    ports:
      - 127.0.0.1:9464:9464
    volumes:
      - bot:/data
    depends_on:
      database:
        condition: service_healthy
    init: true
    restart: unless-stopped
    # The bot takes up to 25 seconds to finish what is under way.
    stop_grace_period: 30s

  database:
    image: postgres:17
    environment:
      POSTGRES_USER: dicehold
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, because the server that sets a new volume up listens only on a socket.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, dicehold]
      interval: 5s
      retries: 12
    restart: unless-stopped

volumes:
  bot:
  database:
