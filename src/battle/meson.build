battle_deps = [army_dep]
battle_includes = include_directories('.')
battle_sources = files(
  'battle-words.c',
  'battle.c',
  'deploy.c',
  'effects.c',
  'grid.c',
  'piece-edit.c',
  'roll.c',
  'route-chart.c',
  'route.c',
)

battle_dep = declare_dependency(
  link_with: static_library(
    'legio-battle',
    battle_sources,
    include_directories: battle_includes,
    dependencies: battle_deps,
  ),
  include_directories: battle_includes,
  dependencies: battle_deps,
)
