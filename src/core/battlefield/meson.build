core_sources += files(
  'battle-words.c',
  'battle.c',
  'deploy.c',
  'effects.c',
  'grid.c',
  'mismatch.c',
  'piece-edit.c',
  'placeholders.c',
  'random-terrain.c',
  'route-costs.c',
  'route.c',
  'table-size.c',
)
