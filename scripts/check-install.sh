#!/usr/bin/env bash
# Installs Sparring outside the checkout, from Git and from its packages, and plays with both.
# It needs curl, and checks what is committed. Any arguments go to `cargo install`.
set -euo pipefail

repository=$(cd "$(dirname "$0")/.." && pwd)
scratch=$(mktemp -d)
server=
trap '[ -z "$server" ] || kill "$server"; rm -rf "$scratch"' EXIT
cd "$scratch"
# Both installs share their compiled dependencies.
export CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-$scratch/target}
export SPARRING_HOME=$scratch/home

source "$repository/scripts/expect.sh"

try_out() {
  local sparring=$1/bin/sparring url=
  expect '^sparring [0-9]' "$sparring" --version
  expect '^l8$' "$sparring" move --moves "h8 g8 i8 a1 j8 a3 k8" --nodes 2000
  expect '^[0-9]+,[0-9]+$' "$1/bin/pbrain-sparring" <<<$'START 15\nTURN 7,7\nEND'
  expect '^[RPS]$' "$sparring" rps-bot <<<R
  expect 'computer plays' "$sparring" play tictactoe --lang en <<<b2
  expect '"draws":2' "$sparring" match tictactoe master master --games 2 --json

  "$sparring" serve --port 0 --no-open >serve.log &
  server=$!
  for _ in $(seq 100); do
    url=$(grep -m1 -oE 'http://[0-9.:]+' serve.log) && break
    sleep 0.1
  done
  expect '<html' curl --fail --silent --show-error --noproxy '*' "$url/"
  expect 'import' curl --fail --silent --show-error --noproxy '*' "$url/js/main.js"
  kill "$server"
  server=
  echo "ok: the install $1 plays"
}

cargo install --locked --git "file://$repository" --root from-git "$@" sparring
try_out from-git

git clone --quiet "$repository" source
(cd source && cargo package --workspace --no-verify)
mkdir unpacked
patches=()
for crate in "$CARGO_TARGET_DIR"/package/*.crate; do
  tar -xzf "$crate" -C unpacked
  folder=$(basename "$crate" .crate)
  # The libraries come from their packages, as they would from a registry.
  patches+=(--config "patch.crates-io.${folder%-*}.path='$scratch/unpacked/$folder'")
done
rm -rf source
cargo install --path unpacked/sparring-[0-9]* --root from-packages "${patches[@]}" "$@"
rm -rf unpacked
try_out from-packages
