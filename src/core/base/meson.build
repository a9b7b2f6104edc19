core_sources += files(
  'error.c',
  'language.c',
  'percent.c',
  'platform.c',
  'progress.c',
  'text.c',
  'vocabulary.c',
)
