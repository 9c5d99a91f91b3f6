# Publishes this site on GitHub Pages: after every change, and once a day for new boards.
#
# Set it up once:
#   1. In the repository's Settings, under Pages, set Source to "GitHub Actions".
#   2. Give it the Linux version of fleetpress, in one of two ways:
#      - put fleetpress-linux-amd64.tar.gz, or the program itself, in a folder called bin; or
#      - in Settings, under Secrets and variables, Actions, Variables, set FLEETPRESS_URL to an
#        address where you keep either. Set FLEETPRESS_SHA256 too, to have the download checked.
name: Publish

on:
  push:
    branches: [main, master]
  schedule:
    - cron: "17 3 * * *" # 03:17 UTC. Boards are dealt ahead, so the hour hardly matters.
  workflow_dispatch:

permissions:
  contents: write
  pages: write
  id-token: write

concurrency:
  group: publish
  cancel-in-progress: false

defaults:
  run:
    shell: bash

jobs:
  publish:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v6
        with:
          ref: ${{ github.ref }} # the newest commit, which may hold a lock from the run before

      - name: Find fleetpress
        env:
          FLEETPRESS_URL: ${{ vars.FLEETPRESS_URL }}
          FLEETPRESS_SHA256: ${{ vars.FLEETPRESS_SHA256 }}
        run: |
          stop() { echo "::error::$1"; exit 1; }
          found="$RUNNER_TEMP/fleetpress-found"
          program="$RUNNER_TEMP/fleetpress"

          if [ -f bin/fleetpress ]; then
            cp bin/fleetpress "$found"
          elif [ -f bin/fleetpress-linux-amd64.tar.gz ]; then
            cp bin/fleetpress-linux-amd64.tar.gz "$found"
          elif [ -n "$FLEETPRESS_URL" ]; then
            curl --fail --silent --show-error --location --retry 3 --output "$found" --url "$FLEETPRESS_URL" ||
              stop "fleetpress could not be fetched. Check that the address in FLEETPRESS_URL downloads it without signing in."
            if [ -n "$FLEETPRESS_SHA256" ]; then
              echo "$FLEETPRESS_SHA256  $found" | sha256sum --check --status ||
                stop "The download does not match FLEETPRESS_SHA256. If you replaced the file, update that variable too."
            fi
          else
            stop "This repository has no fleetpress to build with. Put the Linux version in it, as bin/fleetpress-linux-amd64.tar.gz or bin/fleetpress. Or keep it at a web address, and set the variable FLEETPRESS_URL to that address (Settings, Secrets and variables, Actions, Variables)."
          fi

          tar --extract --gzip --to-stdout --wildcards --no-anchored --file "$found" fleetpress >"$program" 2>/dev/null ||
            cp "$found" "$program"
          chmod +x "$program"
          "$program" --help >/dev/null 2>&1 ||
            stop "That fleetpress does not run here. Use the version for Linux (linux-amd64), not the one for Windows or macOS."

      # With the last build at hand, only new pages and PDFs are made. Without it the run is just slower.
      - uses: actions/cache@v5
        continue-on-error: true
        with:
          path: .fleetpress/last-build
          key: fleetpress-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: fleetpress-

      - name: Unpack the last build
        run: |
          if (cd .fleetpress/last-build && sha256sum --check --status build.sha256) 2>/dev/null; then
            tar --extract --file .fleetpress/last-build/build.tar || git clean -dfxq
          else
            echo "There is no sound copy of the last build, so everything is made anew."
          fi
          rm -rf .fleetpress/last-build

      - name: Build the site
        run: |
          "$RUNNER_TEMP/fleetpress" build

      - name: Pack this build for the next run
        continue-on-error: true
        run: |
          mkdir .fleetpress/last-build
          tar --create --format=posix --ignore-failed-read --warning=no-failed-read \
            --file .fleetpress/last-build/build.tar public print .fleetpress/build-cache .fleetpress/published-*.json
          cd .fleetpress/last-build
          sha256sum build.tar >build.sha256

      # This comes before publishing, so that no board goes online unless it is safely stored.
      #
      # With no new boards the commit is empty, and it is needed all the same. Pages knows a deployment
      # by the commit that its run began at, and ignores a second one. So each run leaves a new commit
      # for the next. That also keeps GitHub from pausing the daily run of a quiet repository.
      - name: Commit the lock
        run: |
          if [ -f puzzles.lock ]; then git add --force puzzles.lock; fi
          message="Lock the newly dealt boards"
          if git diff --cached --quiet; then message="Prepare the next publication"; fi
          git config user.name "github-actions[bot]"
          git config user.email "41898282+github-actions[bot]@users.noreply.github.com"
          git commit --quiet --allow-empty --message "$message"
          if git push --quiet origin "HEAD:$GITHUB_REF"; then
            exit 0
          elif git diff --quiet HEAD~ HEAD; then
            echo "::warning::This run could not push its commit, so Pages may ignore the next daily run. Unless you changed the site just now, check that no branch rule stops GitHub Actions from pushing."
          else
            echo "::error::The new boards could not be stored, so nothing was published. If you changed the site just now, the next run will do it. Otherwise check that no branch rule stops GitHub Actions from pushing."
            exit 1
          fi

      # A run keeps its artifacts when Re-run is pressed, and Pages refuses two of one name.
      - uses: actions/upload-pages-artifact@v5
        with:
          name: github-pages-${{ github.run_attempt }}
          path: public
          include-hidden-files: true # or static/.well-known would be left out

      - id: deploy
        uses: actions/deploy-pages@v5
        with:
          artifact_name: github-pages-${{ github.run_attempt }}
