# SPDX-License-Identifier: MIT
# shellcheck shell=bash
#
# What the tests written in Bash share. A case is a function, which fails with the first command that does.

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export XDG_DATA_HOME=$scratch/data

fail() {
  echo "$*" >&2
  return 1
}

# Usage: assert_same EXPECTED ACTUAL
assert_same() {
  [[ $1 == "$2" ]] || fail "Expected '$1', but got '$2'."
}

# Runs each in a folder of its own, and reports in TAP.
run_cases() {
  local name number=0 status

  echo "1..$#"
  for name in "$@"; do
    (
      set -e -o pipefail
      cd "$(mktemp -d -p "$scratch")"
      "$name"
    ) >&2
    status=$?
    ((status == 0)) || printf 'not '
    echo "ok $((++number)) - $name"
  done
}
