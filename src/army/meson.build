army_dep = declare_dependency(
  link_with: static_library(
    'legio-army',
    'audit-cause.c',
    'audit.c',
    'check.c',
    'history.c',
    'list.c',
    'makeup.c',
    'roster.c',
    dependencies: rules_dep,
  ),
  include_directories: '.',
  dependencies: rules_dep,
)
