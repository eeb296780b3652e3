name: Double-click program

on:
  workflow_dispatch:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        # A program runs on the system that built it and on later ones, hence the oldest that are still offered.
        system: [windows-latest, macos-15, macos-15-intel, ubuntu-24.04]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: python -m pip install ".[app]"
      - run: python app/build.py
      - name: Try it, with no Python on its path
        run: python app/trial.py --double-click dist/kitgen/kitgen${{ runner.os == 'Windows' && '.exe' || '' }}
        env:
          PYTHONUTF8: "1"
      - uses: actions/upload-artifact@v7
        with:
          name: kitgen-${{ runner.os }}-${{ runner.arch }}
          path: dist/kitgen-*.*
          if-no-files-found: error
