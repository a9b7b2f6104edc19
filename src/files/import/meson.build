files_sources += files(
  'columns.c',
  'delimited.c',
  'entry-row.c',
  'entry.c',
  'import-result.c',
  'lines.c',
  'markup.c',
  'pattern.c',
  'text-import.c',
  'typed-line.c',
)
