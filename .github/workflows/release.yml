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
      contents: write
      # npm's trusted publishing takes this in place of a token.
      id-token: write
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: ./.github/actions/setup
        with:
          node: 24
      - run: pnpm run check
      - run: pnpm run muster:publish "$GITHUB_REF_NAME" --provenance
      - name: Attach the index for DSH's plugin market
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          case "$GITHUB_REF_NAME" in *-*) kind=--prerelease ;; *) kind=--latest ;; esac
          gh release view "$GITHUB_REF_NAME" >/dev/null 2>&1 || gh release create "$GITHUB_REF_NAME" --generate-notes "$kind"
          gh release upload "$GITHUB_REF_NAME" dist/market.json --clobber
