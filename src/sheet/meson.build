sheet_deps = game_deps
sheet_includes = [include_directories('.')]
sheet_sources = files(
  'roster-summary.c',
  'sheet.c',
)

subdir('battle')
subdir('odds')

sheet_dep = declare_dependency(
  link_with: static_library(
    'legio-sheet',
    sheet_sources,
    include_directories: sheet_includes,
    dependencies: sheet_deps,
  ),
  include_directories: sheet_includes,
  dependencies: sheet_deps,
)
