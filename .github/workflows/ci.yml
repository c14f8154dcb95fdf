name: CI

on:
  push:
    branches-ignore: [gh-pages]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ci-${{ github.ref }}
  cancel-in-progress: true

jobs:
  check:
    strategy:
      fail-fast: false
      matrix:
        command: [.ci/run, make test-all]
    # The image has make, git, Chrome and Firefox, and .ci/browsers adds WebKit, whose package is named by the release.
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false

      - uses: actions/setup-python@v6
        with:
          # .ci/versions uses both. The last is the default.
          python-version: |
            3.15
            3.11
          cache: pip
          cache-dependency-path: constraints.txt

      - uses: actions/setup-node@v6
        with:
          node-version: "22"

      - run: .ci/browsers

      - run: ${{ matrix.command }}
