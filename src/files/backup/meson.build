files_sources += files(
  'backup-zip.c',
  'backup.c',
  'outcome.c',
  'own-ids.c',
  'restore.c',
)
