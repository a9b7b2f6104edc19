army_deps = [rules_dep]
army_includes = include_directories('.', 'fit', 'fit/solver')
army_sources = files(
  'audit-cause.c',
  'audit.c',
  'check.c',
  'history.c',
  'list.c',
  'makeup.c',
  'roster.c',
  'troop-index.c',
  'fit/collection.c',
  'fit/fit-problem.c',
  'fit/fit.c',
  'fit/solver/knapsack.c',
  'fit/solver/knot.c',
  'fit/solver/ladder.c',
  'fit/solver/plan.c',
  'fit/solver/reach.c',
  'fit/solver/settle.c',
)

army_dep = declare_dependency(
  link_with: static_library(
    'legio-army',
    army_sources,
    include_directories: army_includes,
    dependencies: army_deps,
  ),
  include_directories: army_includes,
  dependencies: army_deps,
)
