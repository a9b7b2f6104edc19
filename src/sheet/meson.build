sheet_deps = [army_dep]

sheet_dep = declare_dependency(
  link_with: static_library(
    'legio-sheet',
    'roster-summary.c',
    'sheet.c',
    dependencies: sheet_deps,
  ),
  include_directories: '.',
  dependencies: sheet_deps,
)
