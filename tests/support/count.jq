# SPDX-License-Identifier: MIT
#
# Counts cases in Meson's testlog.json. A program that reports none is one case. One that aborts,
# leaks or hangs is a failure, even if every case that it reported passed.

def cases(prefix): [(.stdout // "") | split("\n")[] | select(startswith(prefix))] | length;

map(
  if .result == "OK" then {passed: ([cases("ok "), 1] | max), failed: 0}
  elif .result == "SKIP" then {passed: 0, failed: 0}
  else {passed: cases("ok "), failed: ([cases("not ok "), 1] | max)}
  end
)
| "\(map(.passed) | add) passed, \(map(.failed) | add) failed"
