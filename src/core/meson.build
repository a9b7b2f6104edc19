core_sources = []
subdir('base')
subdir('rules')
subdir('army')
subdir('battlefield')
subdir('combat')
subdir('odds')
subdir('game')
subdir('tabletop')
subdir('playtest')
subdir('difference')

core_deps = [includes_dep, glib_dep, math_dep]
core_dep = declare_dependency(
  link_with: static_library('legio-core', core_sources, translations, dependencies: core_deps),
  dependencies: core_deps,
)
