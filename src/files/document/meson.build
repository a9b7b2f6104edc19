files_sources += files(
  'battle-document.c',
  'carried-report.c',
  'definition-document.c',
  'document.c',
  'formats.c',
  'loading.c',
  'matchup-document.c',
  'roster-document.c',
  'sharing.c',
  'stale-pages.c',
  'writing.c',
)
