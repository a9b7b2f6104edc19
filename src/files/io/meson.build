files_sources += files(
  'whole-file.c',
  'zip.c',
)
