app_sources += files(
  'extract-chooser.c',
  'import-window.c',
  'line-reading.c',
  'reading-row.c',
  'review.c',
  'tab-stops.c',
  'text-editing.c',
)
