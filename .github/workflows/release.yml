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
          - { os: ubuntu-22.04, target: x86_64-unknown-linux-gnu }
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: macos-latest, target: x86_64-apple-darwin }
          # A tournament's machine may lack the Visual C++ runtime.
          - { os: windows-latest, target: x86_64-pc-windows-msvc, flags: -C target-feature=+crt-static }
    runs-on: ${{ matrix.os }}
    env:
      TARGET: ${{ matrix.target }}
      RUSTFLAGS: ${{ matrix.flags }}
    steps:
      - uses: actions/checkout@v5
      - run: rustup update stable && rustup target add "$TARGET"
      - run: cargo build --release --locked --target "$TARGET"
      - name: Play a move
        if: matrix.target != 'x86_64-apple-darwin'
        run: printf 'START 15\nBEGIN\nEND\n' | "target/$TARGET/release/pbrain-sparring" | grep -E '^[0-9]+,[0-9]+'
      - name: Pack
        run: |
          built="target/$TARGET/release"
          name="sparring-$TARGET"
          mkdir "$name" dist
          cp README.md LICENSE-* "$name"
          if [ "$RUNNER_OS" = Windows ]; then
            cp "$built/sparring.exe" "$name"
            # Gomocup tells a 64-bit program by its name.
            cp "$built/pbrain-sparring.exe" "$name/pbrain-sparring64.exe"
            7z a "dist/$name.zip" "$name"
          else
            cp "$built/sparring" "$built/pbrain-sparring" "$name"
            tar -czf "dist/$name.tar.gz" "$name"
          fi
      - uses: actions/upload-artifact@v4
        with:
          name: sparring-${{ matrix.target }}
          path: dist

  install:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0
      - run: rustup update stable
      - run: scripts/check-install.sh

  release:
    if: github.ref_type == 'tag'
    needs: [binaries, install]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: sparring-*
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --generate-notes sparring-*
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}

  site:
    needs: install
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: write
      id-token: write
    concurrency: pages
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
      - run: rustup update stable && rustup target add wasm32-unknown-unknown
      - run: npm ci && npm run site
      - uses: actions/upload-pages-artifact@v3
        with:
          path: site
      - id: deploy
        uses: actions/deploy-pages@v4
