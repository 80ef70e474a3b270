packages:
  - apps/bench
  - apps/server
  - apps/web
  - packages/*
allowBuilds:
  core-js: false
  esbuild: false
overrides:
  # The dice library asks for mathjs 14, which has two code-execution advisories (CVE-2026-40897 and CVE-2026-41139).
  mathjs: ^15.2.0
