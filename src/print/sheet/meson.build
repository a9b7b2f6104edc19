print_sources += files(
  'army-tables.c',
  'battle-sheet.c',
  'card-sheets.c',
  'factors.c',
  'list-sheet.c',
  'matchup-sheet.c',
  'modifier-list.c',
  'reference-sheet.c',
  'roster-sheet.c',
  'roster-summary.c',
  'sheet.c',
  'unit-table.c',
)
