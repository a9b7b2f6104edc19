app_sources += files(
  'settings.c',
)
