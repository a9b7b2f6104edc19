files_sources += files(
  'battle-document.c',
  'definition-document.c',
  'document.c',
  'foreign-files.c',
  'formats.c',
  'matchup-document.c',
  'roster-document.c',
)
