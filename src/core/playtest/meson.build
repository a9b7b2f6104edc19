core_sources += files(
  'pairing.c',
  'results.c',
  'series.c',
  'worth.c',
)
