packages:
  - apps/bench
  - apps/server
  - apps/web
  - packages/*
allowBuilds:
  esbuild: false
