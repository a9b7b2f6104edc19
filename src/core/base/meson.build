core_sources += files(
  'error.c',
  'language.c',
  'platform.c',
  'progress.c',
  'vocabulary.c',
)
