driver_deps = [
  support_dep,
  app_dep,
  dependency('gtk4-unix-print', include_type: 'system'),
  dependency('gtk4-x11', include_type: 'system'),
  dependency('x11', include_type: 'system'),
]
driver_dep = declare_dependency(
  link_with: static_library(
    'legio-app-driver',
    'controls.c',
    'driver.c',
    'finding.c',
    'games.c',
    'held-jobs.c',
    'input.c',
    'toolkit-leaks.c',
    'waiting.c',
    dependencies: driver_deps,
  ),
  link_args: [
    '-Wl,--wrap=g_task_run_in_thread',
    '-Wl,--wrap=gtk_file_chooser_native_new',
    '-Wl,--wrap=legio_seed_pick',
  ],
  dependencies: driver_deps,
)
