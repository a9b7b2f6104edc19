files_sources += files(
  'encoding.c',
  'inputs.c',
  'resources.c',
  'whole-file.c',
  'zip.c',
)
