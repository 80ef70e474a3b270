packages:
  - apps/server
  - apps/web
  - packages/*
allowBuilds:
  esbuild: false
