army_deps = [rules_dep]
army_includes = include_directories('.')
army_sources = files(
  'audit-cause.c',
  'audit.c',
  'check.c',
  'history.c',
  'list.c',
  'makeup.c',
  'roster.c',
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
