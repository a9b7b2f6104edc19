core_sources += files(
  'battle-words.c',
  'battle.c',
  'deploy.c',
  'effects.c',
  'grid.c',
  'piece-edit.c',
  'random-terrain.c',
  'route-costs.c',
  'route.c',
)
