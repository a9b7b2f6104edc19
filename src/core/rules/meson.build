core_sources += files(
  'dice.c',
  'needs.c',
  'points.c',
  'rules.c',
  'shorthand.c',
  'stats.c',
  'table.c',
  'tags.c',
  'unit-edit.c',
  'unit.c',
  'working-text.c',
  'working.c',
)
