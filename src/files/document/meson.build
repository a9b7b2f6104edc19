files_sources += files(
  'battle-document.c',
  'definition-document.c',
  'document.c',
  'formats.c',
  'loading.c',
  'matchup-document.c',
  'roster-document.c',
  'stale-pages.c',
  'writing.c',
)
