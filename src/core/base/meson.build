core_sources += files(
  'base.c',
  'language.c',
  'words.c',
)
