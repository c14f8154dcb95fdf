# Builds the site and deploys it. Needs Settings > Pages > Source set to "GitHub Actions"; see docs/publishing.md.
name: Pages

on:
  push:
    branches: ["**"]
  workflow_dispatch:

permissions: {}

# A deploy under way finishes; of the pushes made meanwhile, only the last is built.
concurrency:
  group: pages-${{ github.ref }}
  cancel-in-progress: false

jobs:
  build:
    # A branch filter cannot name the default branch, and a fork's may not be "main".
    if: github.ref_name == github.event.repository.default_branch
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: read # for the base URL
    steps:
      - uses: actions/checkout@v6
        with:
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
