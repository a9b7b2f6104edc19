core_sources += files(
  'error.c',
  'language.c',
  'progress.c',
  'vocabulary.c',
)
