name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    container: python:3.11-bookworm # Debian, whose Chromium is not a snap
    timeout-minutes: 40
    strategy:
      fail-fast: false
      matrix:
        script: [run, stress, versions, windows, browsers, hub]
    steps:
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
      # The checkout belongs to another user than the container's.
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: .ci/${{ matrix.script }}

  systems:
    runs-on: ${{ matrix.os }}
    timeout-minutes: 40
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: windows-latest, python: python }
          - { os: macos-latest, python: python }
          - { os: macos-latest, python: homebrew }
    defaults:
      run:
        shell: bash
    steps:
      - run: git config --global core.autocrlf false # fixtures are compared byte for byte
      - uses: actions/checkout@v4
      - if: matrix.python == 'python'
        uses: actions/setup-python@v5
        with:
          python-version: "3.13"
      - if: matrix.python == 'homebrew'
        run: |
          brew install python@3.13
          echo "$(brew --prefix python@3.13)/libexec/bin" >> "$GITHUB_PATH"
      - run: >
          python run.py test -q solutions/notebooks/flappy
          tests/{checks/engine,games/test_pong_scores.py,home,isolation,scores,source,systems}
          tests/{classroom/test_containment.py,classroom/test_scores.py,course/test_saving.py}

  binder:
    runs-on: ubuntu-latest # which has Chrome
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
      - run: .ci/binder
