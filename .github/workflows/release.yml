name: Release

on:
  push:
    tags: ['v*']

permissions:
  contents: read

jobs:
  publish:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    permissions:
      contents: read
      id-token: write
    steps:
      - uses: actions/checkout@v4
      - uses: ./.github/actions/setup
        with:
          node: 24
      - run: pnpm run check
      - run: pnpm run muster:publish "$GITHUB_REF_NAME" --provenance
        env:
          NPM_TOKEN: ${{ secrets.NPM_TOKEN }}
