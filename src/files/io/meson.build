files_sources += files(
  'encoding.c',
  'resources.c',
  'whole-file.c',
  'zip.c',
)
