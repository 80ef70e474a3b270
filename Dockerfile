FROM node:24-slim AS build
WORKDIR /source
COPY . .
RUN npm pack

FROM node:24-slim
COPY --from=build /source/plot-armor-*.tgz /tmp/plot-armor.tgz
RUN npm install --global /tmp/plot-armor.tgz \
  && npm cache clean --force \
  && install -d -o node -g node /data
USER node
ENV HOST=0.0.0.0 PORT=3000 DATA_DIR=/data NODE_ENV=production
EXPOSE 3000
HEALTHCHECK --interval=10s --timeout=5s --start-period=30s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/healthz`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
CMD ["plot-armor"]
