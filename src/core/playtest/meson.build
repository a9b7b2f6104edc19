core_sources += files(
  'break-even.c',
  'pairing.c',
  'playtest-tables.c',
  'playtest-words.c',
  'playtest.c',
  'price-trial.c',
  'results.c',
  'series.c',
  'tally.c',
  'worth-words.c',
  'worth.c',
)
