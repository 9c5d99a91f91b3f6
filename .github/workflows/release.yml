# Attaches an archive for each system to the release of a tag such as v1.2.0, and makes that release if there is none.
name: Release

on:
  push:
    tags: ["v[0-9]*"]

permissions:
  contents: write

jobs:
  release:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false

      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
          cache: false # a release is built from its sources alone

      - name: Build the archives
        run: make dist VERSION="${GITHUB_REF_NAME#v}"

      # Both commands may be run again, so Re-run is safe.
      - name: Attach them
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          gh release view "$GITHUB_REF_NAME" >/dev/null 2>&1 ||
            gh release create "$GITHUB_REF_NAME" --verify-tag --notes "Unpack the archive for your system, and open *Read me first.txt*."
          gh release upload "$GITHUB_REF_NAME" dist/* --clobber
