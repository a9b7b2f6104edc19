app_sources += files(
  'file-watcher.c',
  'item.c',
  'job.c',
  'own-table.c',
  'settings.c',
)
