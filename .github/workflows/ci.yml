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
        script: [run, versions]
    steps:
      - uses: actions/checkout@v4
      - run: .ci/${{ matrix.script }}

  binder:
    runs-on: ubuntu-latest # which has Chrome
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
      - run: .ci/binder
