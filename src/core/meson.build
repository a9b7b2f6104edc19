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

# The first lets a file's public functions be inlined in it. The second keeps the computer player's
# sums, and so its games, the same on processors that can fuse a multiplication with an addition.
core_args = cc.get_supported_arguments('-fno-semantic-interposition', '-ffp-contract=off')
core_dep = declare_dependency(
  link_with: static_library(
    'legio-core',
    core_sources,
    translations,
    c_args: core_args,
    dependencies: core_deps,
  ),
  dependencies: core_deps,
)
