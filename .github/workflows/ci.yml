name: Test and build

on:
  push:
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    # A bundle runs on the system that built it, and on newer ones.
    container: debian:12
    timeout-minutes: 60
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git
      - uses: actions/checkout@v5
      - run: bash .ci/run
        env:
          LANG: C.UTF-8
      - uses: actions/upload-artifact@v5
        with:
          name: linux
          path: |
            dist/*.deb
            dist/*-linux-*.tar.gz
            dist/*.whl
          if-no-files-found: error

  desktop:
    name: ${{ matrix.system }}
    strategy:
      fail-fast: false
      matrix:
        include:
          - system: windows
            runner: windows-latest
            program: dist/sheetapp/sheetapp-cli.exe
          - system: macos
            runner: macos-latest
            program: dist/Sheetapp.app/Contents/MacOS/sheetapp
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    defaults:
      run:
        shell: bash
    env:
      PYTHONUTF8: "1"
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - name: Install NSIS
        if: matrix.system == 'windows'
        run: |
          choco install nsis --yes --no-progress
          echo "C:/Program Files (x86)/NSIS" >> "$GITHUB_PATH"
      # Before Poppler is on the path, where PyInstaller would find its libraries.
      - run: python run build
      - name: Install Poppler
        if: matrix.system == 'macos'
        run: brew install poppler
      - name: Install Poppler, and show offscreen Qt the fonts
        if: matrix.system == 'windows'
        run: |
          "$CONDA/Scripts/conda.exe" create -y -p "$RUNNER_TEMP/poppler" --override-channels -c conda-forge poppler
          echo "$RUNNER_TEMP/poppler/Library/bin" >> "$GITHUB_PATH"
          echo "QT_QPA_FONTDIR=C:/Windows/Fonts" >> "$GITHUB_ENV"
      - run: python packaging/smoke.py ${{ matrix.program }}
      - uses: actions/upload-artifact@v5
        with:
          name: ${{ matrix.system }}
          path: |
            dist/*.zip
            dist/*-setup.exe
          if-no-files-found: error
      - run: python run test -q
        if: ${{ !cancelled() }}
