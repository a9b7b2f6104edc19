# SPDX-License-Identifier: MIT
#
# Counts cases in Meson's testlog.json. A program that reports none is one case. One that aborts,
# leaks or hangs is a failure, even if every case that it reported passed. A skip is a failure too.
# The exit status is 1 if any failed.

def cases(pattern): [(.stdout // "") | split("\n")[] | select(test(pattern; "i"))] | length;
def passed: cases("^ok (?!.*# *skip)");
def unpassed: cases("^not ok |^ok .*# *skip");

map(
  if .result == "OK" and unpassed == 0 then {passed: ([passed, 1] | max), failed: 0}
  else {passed: passed, failed: ([unpassed, 1] | max)}
  end
)
| {passed: (map(.passed) | add), failed: (map(.failed) | add)}
| "\(.passed) passed, \(.failed) failed", if .failed > 0 then "" | halt_error(1) else empty end
