core_sources += files(
  'base.c',
  'language.c',
  'progress.c',
  'words.c',
)
