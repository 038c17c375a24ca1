name: CI

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:
  schedule:
    - cron: "0 4 * * 1"

permissions:
  contents: read

jobs:
  run:
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        stage: [format, tidy, test, sanitize]
    steps:
      - uses: actions/checkout@v5
      - run: bash .ci/run ${{ matrix.stage }}

  # Its tools come from conda-forge.
  wrappers:
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 120
    steps:
      - run: apt-get update && apt-get install -y ca-certificates bzip2
      - uses: actions/checkout@v5
      - uses: mamba-org/setup-micromamba@v2
      - run: bash .ci/run wrappers
        shell: bash -el {0}
      - if: github.event_name == 'schedule' || github.event_name == 'workflow_dispatch'
        run: bash .ci/full wrappers
        shell: bash -el {0}

  # Without root and without the libraries, so the demo takes the path that fetches them.
  demo:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
      - run: cmake -P cmake/demo.cmake

  # The README's test command with each platform's own compiler.
  msvc:
    runs-on: windows-latest
    timeout-minutes: 90
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
      - run: cmake -P cmake/test.cmake

  macos:
    runs-on: macos-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - run: cmake -P cmake/test.cmake

  full:
    if: github.event_name == 'schedule' || github.event_name == 'workflow_dispatch'
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 120
    strategy:
      fail-fast: false
      matrix:
        stage: [release, bots, benchmarks, windows, clang, tsan, fuzz, package]
    steps:
      - uses: actions/checkout@v5
      - run: bash .ci/full ${{ matrix.stage }}

  # It needs the history, so git is installed before the checkout.
  upgrade:
    if: github.event_name == 'schedule' || github.event_name == 'workflow_dispatch'
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 120
    steps:
      - run: apt-get update && apt-get install -y git ca-certificates
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0
      - run: git config --global --add safe.directory "$PWD" && bash .ci/full upgrade

  current:
    if: github.event_name == 'schedule' || github.event_name == 'workflow_dispatch'
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: mamba-org/setup-micromamba@v2
      - run: bash .ci/full current
        shell: bash -el {0}
