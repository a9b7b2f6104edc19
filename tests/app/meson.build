driver_deps = [
  support_dep,
  app_dep,
  dependency('gtk4-unix-print', include_type: 'system'),
  dependency('gtk4-x11', include_type: 'system'),
]
driver_dep = declare_dependency(
  link_with: static_library(
    'legio-app-driver',
    'app-controls.c',
    'app-driver.c',
    'toolkit-leaks.c',
    dependencies: driver_deps,
  ),
  link_args: '-Wl,--wrap=gtk_file_chooser_native_new',
  include_directories: '.',
  dependencies: driver_deps,
)

app_tests = [
  'accessibility',
  'battle-page',
  'documents',
  'editors',
  'fit-and-import',
  'german-window',
  'matchup-page',
  'output',
  'random-use',
  'roster-page',
  'start-and-audit',
]

foreach name : app_tests
  program = executable(
    'test-' + name,
    f'test-@name@.c',
    c_args: '-DLEGIO_TEST_APP="@0@"'.format(legio.full_path()),
    dependencies: driver_dep,
  )
  # The longest by far, so it starts first.
  long = name == 'random-use' ? {'priority': 1, 'timeout': 3000} : {}
  test(name, with_display, args: program, suite: 'app', kwargs: test_kwargs + long)
endforeach

# This one forks, so it must have no display connection and no threads.
test(
  'killed-saves',
  executable('test-killed-saves', 'test-killed-saves.c', dependencies: [support_dep, app_dep]),
  suite: 'app',
  kwargs: test_kwargs,
)
