app_sources += files(
  'audit-page.c',
  'audit-table.c',
)
