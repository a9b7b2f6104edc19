render_deps = [sheet_dep, pangocairo_dep, math_dep]
render_includes = include_directories('.', 'map')
render_sources = files(
  'blocks.c',
  'flow.c',
  'galley.c',
  'marks.c',
  'pages.c',
  'paper.c',
  'pieces.c',
  'table-grid.c',
  'table-strips.c',
  'type.c',
  'map/areas.c',
  'map/brush.c',
  'map/ground.c',
  'map/map.c',
  'map/outline.c',
  'map/paths.c',
)

render_dep = declare_dependency(
  link_with: static_library(
    'legio-render',
    render_sources,
    include_directories: render_includes,
    dependencies: render_deps,
  ),
  include_directories: render_includes,
  dependencies: render_deps,
)
