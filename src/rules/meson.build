rules_deps = [glib_dep]
rules_includes = include_directories('.')
rules_sources = files(
  'base.c',
  'language.c',
  'points.c',
  'rules.c',
  'shorthand.c',
  'stats.c',
  'table.c',
  'tags.c',
  'unit-edit.c',
  'unit.c',
  'words.c',
  'working-text.c',
  'working.c',
)

rules_dep = declare_dependency(
  link_with: static_library(
    'legio-rules',
    rules_sources,
    translations,
    include_directories: rules_includes,
    dependencies: rules_deps,
  ),
  include_directories: rules_includes,
  dependencies: rules_deps,
)
