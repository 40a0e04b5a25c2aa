#!/usr/bin/env bash
# Builds what a release offers into dist/: the programs for one system, and the static site.
#   scripts/release.sh [programs|site]    both, by default; TARGET names another system to build for
set -euo pipefail
cd "$(dirname "$0")/.."
mkdir -p dist
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT

programs() {
  local system=${TARGET:-$(rustc --print host-tuple)}
  local built=${CARGO_TARGET_DIR:-target}/${TARGET:+$TARGET/}release name=sparring-$system
  cargo build --release --locked ${TARGET:+--target "$TARGET"}
  mkdir "$stage/$name"
  cp README.md README.zh.md LICENSE-* "$stage/$name"
  if [[ $system = *windows* ]]; then
    cp "$built/sparring.exe" "$stage/$name"
    # Gomocup tells a 64-bit program by its name.
    cp "$built/pbrain-sparring.exe" "$stage/$name/pbrain-sparring64.exe"
    7z a "dist/$name.zip" "$stage/$name"
    return
  fi
  cp "$built/sparring" "$built/pbrain-sparring" "$stage/$name"
  tar -czf "dist/$name.tar.gz" -C "$stage" "$name"
}

site() {
  [ -d node_modules ] || npm ci --no-audit --no-fund
  npm run site
  cp -r site "$stage/sparring-site"
  cp LICENSE-* "$stage/sparring-site"
  tar -czf dist/sparring-site.tar.gz -C "$stage" sparring-site
}

case ${1:-both} in
programs | site) "$1" ;;
both)
  programs
  site
  ;;
*)
  echo "usage: $0 [programs|site]" >&2
  exit 2
  ;;
esac
ls dist
