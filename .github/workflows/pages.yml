# Builds the site and deploys it. Needs Settings > Pages > Source set to "GitHub Actions"; see docs/publishing.md.
name: Pages

on:
  push:
    branches: ["**"]
  workflow_dispatch:
  # By weekly.yml. The event's name is then "schedule".
  workflow_call:

permissions: {}

# A deploy under way finishes; of the pushes made meanwhile, only the last is built.
concurrency:
  group: pages-${{ github.ref }}
  cancel-in-progress: false

jobs:
  # Fetches past answers, if the site uses them. A push does so only while their file is missing. When fetching fails,
  # this job fails the run, so that the owner is told, and the jobs below go on without it.
  history:
    # A branch filter cannot name the default branch, and a fork's may not be "main". A schedule runs on no other.
    if: github.event_name == 'schedule' || github.ref_name == github.event.repository.default_branch
    runs-on: ubuntu-latest
    timeout-minutes: 60
    permissions:
      contents: read
    outputs:
      settings: ${{ steps.settings.outcome }}
      file: ${{ steps.settings.outputs.file }}
      changed: ${{ steps.upload.outcome == 'success' }}
      commit: ${{ steps.checkout.outputs.commit }}
      proofs: ${{ steps.settings.outputs.proofs }}
      seconds: ${{ steps.settings.outputs.seconds }}
    steps:
      - id: checkout
        uses: actions/checkout@v6
        with:
          # The branch as it is now: the run that this one waited for may have committed the history.
          ref: ${{ github.ref }}
          persist-credentials: false

      - id: settings
        name: Read atlas.toml
        run: python3 .github/settings.py >>"$GITHUB_OUTPUT"

      - id: python
        if: steps.settings.outputs.file && (github.event_name != 'push' || steps.settings.outputs.exists == 'false')
        uses: actions/setup-python@v6
        with:
          python-version: "3.11"
          cache: pip
          cache-dependency-path: constraints.txt

      - id: install
        name: Install
        if: steps.python.outcome == 'success'
        run: pip install -c constraints.txt .

      - id: fetch
        name: Fetch the missing days
        if: steps.install.outcome == 'success'
        env:
          FILE: ${{ steps.settings.outputs.file }}
        # All the days take about half an hour, so a run that someone waits for takes only the newest. Whatever was
        # fetched is kept, also after a failure. 124 is the status of `timeout`.
        run: |
          if [ "$GITHUB_EVENT_NAME" = schedule ]; then limit=45m; else limit=10m; fi
          status=0
          timeout "$limit" wordle-atlas history || status=$?
          if [ -n "$(git --literal-pathspecs status --porcelain --ignored -- "$FILE")" ]; then
            cp -- "$FILE" "$RUNNER_TEMP/history"
            echo changed=true >>"$GITHUB_OUTPUT"
            if [ "$status" = 124 ]; then
              echo "::notice::The newest past answers were fetched. The next weekly run goes on with the older ones."
              status=0
            fi
          fi
          if [ "$status" != 0 ]; then
            echo "::error::Fetching past answers failed, so the site is built from those at hand. To stop fetching, put history = false in atlas.toml."
            exit 1
          fi

      - id: upload
        if: ${{ !cancelled() && steps.fetch.outputs.changed }}
        uses: actions/upload-artifact@v6
        with:
          name: history
          path: ${{ runner.temp }}/history
          retention-days: 7
          overwrite: true

  # The file is kept in the repository, since a cache goes after a week unused. Only this job and keep-proofs can
  # write there, and they run none of the repository's code. Their pushes start no workflow.
  keep:
    needs: history
    if: ${{ !cancelled() && needs.history.outputs.changed == 'true' }}
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v6
        with:
          # What the history was fetched into, so that the rebase keeps any edit that was pushed meanwhile.
          ref: ${{ needs.history.outputs.commit }}

      - uses: actions/download-artifact@v7
        with:
          name: history
          path: ${{ runner.temp }}/fetched

      - name: Commit the history
        env:
          FILE: ${{ needs.history.outputs.file }}
        run: |
          install -D -m 644 -- "$RUNNER_TEMP/fetched/history" "$FILE"
          git config user.name "github-actions[bot]"
          git config user.email "41898282+github-actions[bot]@users.noreply.github.com"
          git --literal-pathspecs add --force -- "$FILE"
          git commit --message "Update the history of past answers"
          git pull --rebase origin "$GITHUB_REF"
          git push origin "HEAD:$GITHUB_REF"

  # Takes the proofs from their branch, if atlas.toml names a file for them, and adds to them for its `minutes`.
  prove:
    needs: history
    if: ${{ !cancelled() && needs.history.outputs.proofs }}
    runs-on: ubuntu-latest
    permissions:
      contents: read
    env:
      FILE: ${{ needs.history.outputs.proofs }}
    outputs:
      kept: ${{ steps.kept.outputs.commit }}
      exists: ${{ steps.upload.outcome == 'success' }}
      changed: ${{ steps.upload.outcome == 'success' && steps.compare.outputs.changed == 'true' }}
    steps:
      # Its token stays, for the next step. It can only read.
      - uses: actions/checkout@v6
        with:
          ref: ${{ github.ref }}

      - id: kept
        name: Take the proofs kept so far
        shell: bash
        # A failure to ask must not pass for a branch that is not there.
        run: |
          mkdir -p -- "$(dirname -- "$FILE")"
          branch=$(git ls-remote origin refs/heads/atlas-proofs)
          if [ -n "$branch" ]; then
            git fetch --depth 1 origin refs/heads/atlas-proofs
            git archive FETCH_HEAD | tar -xO >"$FILE"
            echo "commit=$(git rev-parse FETCH_HEAD)" >>"$GITHUB_OUTPUT"
          fi
          if [ -f "$FILE" ]; then cp -- "$FILE" "$RUNNER_TEMP/before"; fi

      - id: python
        if: needs.history.outputs.seconds != '0'
        uses: actions/setup-python@v6
        with:
          python-version: "3.11"
          cache: pip
          cache-dependency-path: constraints.txt

      - id: install
        name: Install
        if: steps.python.outcome == 'success'
        run: pip install -c constraints.txt .

      - name: Prove some more
        if: steps.install.outcome == 'success'
        env:
          TIME: ${{ needs.history.outputs.seconds }}
          HISTORY: ${{ needs.history.outputs.file }}
        # The openers that people look up come first, in both modes. Of two editions, the proofs are the classic one's,
        # so they do not depend on the history.
        run: |
          if [ -n "$HISTORY" ] && [ ! -e "$HISTORY" ]; then
            mkdir -p -- "$(dirname -- "$HISTORY")"
            echo date,word >"$HISTORY"
          fi
          prove() {
            if [ "$SECONDS" -lt "$TIME" ]; then
              wordle-atlas prove "$@" --minutes "$(python3 -c "print(($TIME - $SECONDS) / 60)")" | tail -n 1
              return "${PIPESTATUS[0]}"
            fi
          }
          { prove --top 500 && prove --top 500 --hard && prove && prove --hard; } ||
            echo "::warning::Proving stopped early. The site is built from the proofs so far."

      # Also in a cancelled run, whose work is then kept.
      - id: compare
        name: See what is new
        if: always() && steps.kept.outcome == 'success'
        run: |
          if [ -f "$FILE" ]; then
            cp -- "$FILE" "$RUNNER_TEMP/proofs"
            echo exists=true >>"$GITHUB_OUTPUT"
            cmp -s -- "$FILE" "$RUNNER_TEMP/before" || echo changed=true >>"$GITHUB_OUTPUT"
          fi

      - id: upload
        if: always() && steps.compare.outputs.exists
        uses: actions/upload-artifact@v6
        with:
          name: proofs
          path: ${{ runner.temp }}/proofs
          retention-days: 7
          overwrite: true

  # The proofs have a branch of their own, whose one commit is replaced, so that no history piles up.
  keep-proofs:
    needs: prove
    if: always() && needs.prove.outputs.changed == 'true'
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v6

      - uses: actions/download-artifact@v7
        with:
          name: proofs
          path: ${{ runner.temp }}/proven

      - name: Push the proofs
        shell: bash
        env:
          KEPT: ${{ needs.prove.outputs.kept }}
        # In parts, since GitHub refuses a file over 100 MB. The lease spares whatever was pushed meanwhile.
        run: |
          split -b 45m -d -a 3 "$RUNNER_TEMP/proven/proofs" "$RUNNER_TEMP/proofs.part"
          tree=$(for part in "$RUNNER_TEMP"/proofs.part*; do
            printf '100644 blob %s\t%s\n' "$(git hash-object -w --no-filters "$part")" "${part##*/}"
          done | git mktree)
          git config user.name "github-actions[bot]"
          git config user.email "41898282+github-actions[bot]@users.noreply.github.com"
          commit=$(git commit-tree -m "Keep the proofs" "$tree")
          git push --force-with-lease="refs/heads/atlas-proofs:$KEPT" origin "$commit:refs/heads/atlas-proofs"

  build:
    needs: [history, prove]
    # Also when fetching the history has failed, but never without proofs that the last site had. A weekly run builds only
    # if there can be something new.
    if: >-
      !cancelled() && needs.history.outputs.settings == 'success' && needs.prove.result != 'failure'
      && (github.event_name != 'schedule' || needs.history.outputs.file || needs.prove.outputs.changed == 'true')
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: read # for the base URL
    steps:
      - uses: actions/checkout@v6
        with:
          ref: ${{ github.ref }}
          persist-credentials: false

      - id: pages
        uses: actions/configure-pages@v6

      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
          cache: pip
          cache-dependency-path: constraints.txt

      - name: Install
        run: pip install -c constraints.txt .

      - if: needs.history.outputs.changed == 'true'
        continue-on-error: true
        uses: actions/download-artifact@v7
        with:
          name: history
          path: ${{ runner.temp }}/fetched

      - name: Take the newest history at hand
        if: needs.history.outputs.file
        env:
          FILE: ${{ needs.history.outputs.file }}
        # A file without rows leaves the build with the bundled history.
        run: |
          if [ -f "$RUNNER_TEMP/fetched/history" ]; then
            install -D -m 644 -- "$RUNNER_TEMP/fetched/history" "$FILE"
          elif [ ! -e "$FILE" ]; then
            mkdir -p -- "$(dirname -- "$FILE")"
            echo date,word >"$FILE"
          fi

      - if: needs.prove.outputs.exists == 'true'
        uses: actions/download-artifact@v7
        with:
          name: proofs
          path: ${{ runner.temp }}/proven

      - name: Take the proofs
        if: needs.prove.outputs.exists == 'true'
        env:
          FILE: ${{ needs.history.outputs.proofs }}
        run: install -D -m 644 -- "$RUNNER_TEMP/proven/proofs" "$FILE"

      # The build decides for itself which results still hold, so the newest cache is always the one to restore.
      # An entry cannot be overwritten, hence a new key for each run.
      - id: results
        name: Restore the computed results
        uses: actions/cache/restore@v5
        with:
          path: ${{ runner.temp }}/wordle-atlas
          key: results-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: results-

      - name: Build
        # Short of the job's six hours, to leave time for saving the cache.
        timeout-minutes: 330
        env:
          BASE_URL: ${{ steps.pages.outputs.base_url }}
          WORDLE_ATLAS_CACHE: ${{ runner.temp }}/wordle-atlas
        run: wordle-atlas build --out site --base-url "$BASE_URL"

      # Also after a failed or cancelled build, which the next run then resumes.
      - name: Save the computed results
        if: always() && steps.results.outcome == 'success'
        uses: actions/cache/save@v5
        with:
          path: ${{ runner.temp }}/wordle-atlas
          key: ${{ steps.results.outputs.cache-primary-key }}

      - uses: actions/upload-pages-artifact@v5
        with:
          path: site

  deploy:
    needs: build
    # The default would also ask that the history job succeeded.
    if: ${{ !cancelled() && needs.build.result == 'success' }}
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
