app_sources += files(
  'import-window.c',
)
