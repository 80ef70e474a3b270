packages:
  - apps/bench
  - apps/server
  - apps/web
  - packages/*
allowBuilds:
  core-js: false
  esbuild: false
