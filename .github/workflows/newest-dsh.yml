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
      - name: Install it outside the workspace, free of the Cordis pins
        run: npm install --prefix "$RUNNER_TEMP/dsh" @deepseek-ai/dsh@latest
      # The dynamic plugin is left out, since later hosts have no way to load it, and so are the tests of the layers.
      - run: scripts/pnpm test packages/dsh-edit packages/dsh-approval apps/e2e --exclude '**/{dynamic,later-hosts}.test.ts'
        env:
          DSH_INSTALL: ${{ runner.temp }}/dsh
