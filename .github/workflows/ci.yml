name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-24.04
    # Set-up, the cross builds and the browsers' tests are written for Debian 12.
    container: debian:12
    steps:
      - run: apt-get update && apt-get install --yes git make ca-certificates bzip2
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory "$PWD"
      - uses: actions/cache@v4
        with:
          path: ~/.cache/recreativa
          key: linux-${{ hashFiles('scripts/**', 'cmake/**') }}
      - run: .ci/run
      - run: make test-ports
      - uses: actions/upload-artifact@v4
        with:
          name: dist
          path: dist/recreativa*
      - uses: actions/upload-pages-artifact@v3
        with:
          path: build/web/site

  # The Windows programs are made with MinGW by `make test-ports`, above. Here they run on Windows itself.
  windows:
    needs: linux
    runs-on: windows-latest
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: dist
      - run: unzip -q recreativa-*-windows-x86_64.zip && mv recreativa-*-windows-x86_64 package
      - run: package/recreativa-tool.exe verify tests/samples/v1/estrellitas.replay

  macos:
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v4
      - run: make build core
      - run: build/native/recreativa-tool verify tests/samples/v1/estrellitas.replay
      - run: make install PREFIX="$RUNNER_TEMP/installed"

  site:
    if: github.ref == 'refs/heads/main'
    needs: linux
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment: github-pages
    steps:
      - uses: actions/deploy-pages@v4
