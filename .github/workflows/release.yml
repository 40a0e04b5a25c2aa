name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  binaries:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-24.04, target: x86_64-unknown-linux-gnu }
          - { os: macos-26, target: aarch64-apple-darwin }
          - { os: macos-26-intel, target: x86_64-apple-darwin }
          # A tournament's machine may lack the Visual C++ runtime.
          - { os: windows-2025, target: x86_64-pc-windows-msvc, flags: -C target-feature=+crt-static }
    runs-on: ${{ matrix.os }}
    env:
      TARGET: ${{ matrix.target }}
      RUSTFLAGS: ${{ matrix.flags }}
    steps:
      - uses: actions/checkout@v7
      - run: rustup update stable && rustup target add "$TARGET"
      - run: scripts/release.sh programs
      - name: Play a move
        run: printf 'START 15\nBEGIN\nEND\n' | "target/$TARGET/release/pbrain-sparring" | grep -E '^[0-9]+,[0-9]+'
      - name: Pack the Gomocup entry
        if: runner.os == 'Windows'
        run: |
          entry="dist/sparring-gomocup.zip"
          cp "target/$TARGET/release/pbrain-sparring.exe" pbrain-sparring64.exe
          7z a -mx=9 "$entry" pbrain-sparring64.exe
          test "$(wc -c < "$entry")" -lt 8000000
          7z x -oentry "$entry"
          test "$(ls entry)" = pbrain-sparring64.exe
          printf 'START 20\nBEGIN\nEND\n' | entry/pbrain-sparring64.exe | grep -E '^[0-9]+,[0-9]+'
      - uses: actions/upload-artifact@v7
        with:
          name: sparring-${{ matrix.target }}
          path: dist

  # Kept as artifacts of the run. Nothing is sent to a registry.
  wheels:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, ubuntu-24.04-arm, macos-26, macos-26-intel, windows-2025]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v6
        with:
          python-version: "3.10"
      - uses: PyO3/maturin-action@v1
        with:
          args: --release --locked --manifest-path python/Cargo.toml --out dist
          manylinux: 2_28
      - name: Play a match
        run: |
          pip install dist/*.whl
          python -c 'import sparring; assert sparring.match("level:6", "random", games=2).wins == 2'
          sparring move --moves "h8 g8 i8 a1 j8 a3 k8" --nodes 2000 | grep l8
      - uses: actions/upload-artifact@v7
        with:
          name: wheel-${{ matrix.os }}
          path: dist

  pip-install:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0
      - run: rustup update stable
      - run: scripts/check-pip-install.sh

  install:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0
      - run: rustup update stable
      - run: scripts/check-install.sh

  site-archive:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v7
      - run: rustup update stable && rustup target add wasm32-unknown-unknown
      - run: scripts/release.sh site
      - uses: actions/upload-artifact@v7
        with:
          name: sparring-site
          path: dist

  release:
    if: github.ref_type == 'tag'
    needs: [binaries, install, site-archive]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: sparring-*
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --generate-notes sparring-*
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}

  site:
    needs: install
    runs-on: ubuntu-24.04
    permissions:
      contents: read
      pages: write
      id-token: write
    concurrency: pages
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v7
      - run: rustup update stable && rustup target add wasm32-unknown-unknown
      - run: npm ci && npm run site
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site
      - id: deploy
        uses: actions/deploy-pages@v5
