core_sources += files(
  'difference.c',
  'effects.c',
  'house-changes.c',
  'matching.c',
  'probes.c',
  'published.c',
  'roster-comparison.c',
  'unit-figures.c',
)
