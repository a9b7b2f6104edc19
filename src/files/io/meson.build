files_sources += files(
  'files.c',
  'zip.c',
)
