sheet_deps = [battle_dep, odds_dep]
sheet_includes = include_directories('.')
sheet_sources = files(
  'army-tables.c',
  'battle-sheet.c',
  'card-sheets.c',
  'factors.c',
  'matchup-sheet.c',
  'modifier-list.c',
  'reference-sheet.c',
  'roster-sheet.c',
  'roster-summary.c',
  'sheet.c',
  'unit-table.c',
)

sheet_dep = declare_dependency(
  link_with: static_library(
    'legio-sheet',
    sheet_sources,
    include_directories: sheet_includes,
    dependencies: sheet_deps,
  ),
  include_directories: sheet_includes,
  dependencies: sheet_deps,
)
