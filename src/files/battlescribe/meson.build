files_sources += files(
  'common-xml.c',
  'data-writer.c',
  'ids.c',
  'roster-reader.c',
  'roster-writer.c',
)
