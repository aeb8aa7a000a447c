FROM node:22-bookworm-slim AS build
WORKDIR /app
COPY package.json package-lock.json ./
RUN npm ci --omit=dev --ignore-scripts
COPY . .
RUN node scripts/build.js && rm -r commands scripts src

FROM node:22-bookworm-slim
ENV NODE_ENV=production DATA_DIR=/data METRICS_HOST=0.0.0.0 METRICS_PORT=9464
COPY --from=build /app /app
RUN ln -s /app/bin/dicehold.js /usr/local/bin/dicehold && install -d -o node -g node /data
USER node
WORKDIR /data
VOLUME /data
EXPOSE 9464
HEALTHCHECK --start-period=60s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.METRICS_PORT}/readyz`).then((r) => process.exit(r.ok ? 0 : 1))"]
ENTRYPOINT ["dicehold"]
CMD ["start"]
