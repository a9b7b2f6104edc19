app_sources += files(
  'job.c',
  'settings.c',
)
