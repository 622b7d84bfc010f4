name: Newest DSH

on:
  schedule:
    - cron: '17 3 * * 1'
  workflow_dispatch:

permissions:
  contents: read

jobs:
  plugins:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 24
          # Each DSH release asks for a recent one.
          check-latest: true
      - name: Install it outside the workspace, free of the Cordis pins
        run: npm install --prefix "$RUNNER_TEMP/dsh" @deepseek-ai/dsh@latest
      - run: scripts/pnpm test packages/dsh- apps/e2e apps/demo
        env:
          DSH_BIN: ${{ runner.temp }}/dsh/node_modules/.bin/dsh
