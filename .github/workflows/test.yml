name: Test

on:
  push:
    branches: [main]
  pull_request:
  schedule:
    - cron: '17 3 * * 1'

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest]
        node: [22, 24]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v4
        with:
          # One test builds the last release from the history.
          fetch-depth: 0
      - uses: ./.github/actions/setup
        with:
          node: ${{ matrix.node }}
      - uses: actions/setup-python@v5
        with:
          python-version: '3.12'
      - run: pnpm run muster:test --all-hosts

  # The suite needs a POSIX shell, so Windows gets the README's commands and `doctor`, which every system can run.
  systems:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: ./.github/actions/setup
        with:
          node: 24
      # The workspace's DSH is the one that npm has whole. On Windows it is a `dsh.cmd`, as a user's is.
      - run: echo "$GITHUB_WORKSPACE/tools/node_modules/.bin" >> "$GITHUB_PATH"
        shell: bash
      - run: npm run add background-agents panel
      - run: npm run dist
      - run: node verify/lib/muster-verify.js doctor --packages dist

  # The suite knows the web APIs of the three pinned hosts; `doctor` needs only a headless run.
  later-hosts:
    strategy:
      fail-fast: false
      matrix:
        dsh: [0.2.2-rc.1, 0.2.3-alpha.2, latest]
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v4
      - uses: ./.github/actions/setup
        with:
          node: 24
      - run: npm install --global "@deepseek-ai/dsh@$DSH"
        env:
          DSH: ${{ matrix.dsh }}
      - run: pnpm run muster:dist
      - run: node verify/lib/muster-verify.js doctor --packages dist
