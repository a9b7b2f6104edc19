app_sources += files(
  'item.c',
  'job.c',
  'settings.c',
)
