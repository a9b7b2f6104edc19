odds_deps = [army_dep]
odds_includes = include_directories('.')
odds_sources = files(
  'class-die.c',
  'dice-pool.c',
  'factor-totals.c',
  'lineup.c',
  'matchup.c',
  'odds-words.c',
  'odds.c',
  'percentile-fight.c',
  'percentile.c',
  'procedure.c',
  'rolls.c',
  'situation.c',
  'two-dice.c',
)

odds_dep = declare_dependency(
  link_with: static_library(
    'legio-odds',
    odds_sources,
    include_directories: odds_includes,
    dependencies: odds_deps,
  ),
  include_directories: odds_includes,
  dependencies: odds_deps,
)
