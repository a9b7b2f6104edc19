core_sources += files(
  'difference.c',
  'effects.c',
  'matching.c',
  'probes.c',
  'roster-comparison.c',
  'unit-figures.c',
)
