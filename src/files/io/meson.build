files_sources += files(
  'encoding.c',
  'file-names.c',
  'inputs.c',
  'resources.c',
  'setting-file.c',
  'wastebasket.c',
  'whole-file.c',
  'zip.c',
)
