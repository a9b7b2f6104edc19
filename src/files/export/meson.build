files_sources += files(
  'battle-text.c',
  'list-text.c',
  'matchup-text.c',
  'page-mark.c',
  'png-chunk.c',
  'roster-csv.c',
  'roster-facts.c',
  'roster-text.c',
  'sheet-html.c',
  'sheet-pictures.c',
)
