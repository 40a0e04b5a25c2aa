# shellcheck shell=bash

# expect PATTERN COMMAND...
expect() {
  local output
  output=$("${@:2}")
  grep -qE "$1" <<<"$output" || {
    echo "expected /$1/ from: ${*:2}" >&2
    echo "$output" >&2
    exit 1
  }
}
