app_sources += files(
  'file-watcher.c',
  'item.c',
  'job.c',
  'settings.c',
)
