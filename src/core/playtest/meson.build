core_sources += files(
  'pairing.c',
  'playtest-tables.c',
  'playtest-words.c',
  'playtest.c',
  'results.c',
  'series.c',
  'tally.c',
  'worth.c',
)
