print_sources = []
subdir('sheet')
subdir('render')

print_deps = [core_dep, pangocairo_dep]
print_dep = declare_dependency(
  link_with: static_library('legio-print', print_sources, dependencies: print_deps),
  dependencies: print_deps,
)
