files_sources += files(
  'scribe-data.c',
  'scribe-elements.c',
  'scribe-id.c',
  'scribe-reader.c',
  'scribe-roster.c',
)
