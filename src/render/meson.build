render_deps = [sheet_dep, pangocairo_dep, math_dep]

render_dep = declare_dependency(
  link_with: static_library(
    'legio-render',
    'paper.c',
    dependencies: render_deps,
  ),
  include_directories: '.',
  dependencies: render_deps,
)
