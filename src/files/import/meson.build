files_sources += files(
  'columns.c',
  'delimited.c',
  'entry-row.c',
  'entry.c',
  'lines.c',
  'markup.c',
  'pattern.c',
  'reading.c',
  'text-import.c',
  'typed-line.c',
)
