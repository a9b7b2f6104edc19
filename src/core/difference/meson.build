core_sources += files(
  'difference.c',
  'effects.c',
  'probes.c',
  'unit-figures.c',
)
