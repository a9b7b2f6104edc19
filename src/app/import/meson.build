app_sources += files(
  'import-window.c',
  'line-reading.c',
  'reading-row.c',
  'review.c',
  'tab-stops.c',
  'text-editing.c',
)
