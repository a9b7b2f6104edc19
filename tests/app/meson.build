# Each is FOLDER/test-NAME.c.
app_tests = [
  'audit/audit-page',
  'battle/battle-page',
  'battle/scenario-page',
  'documents/carried-bar',
  'compare/compare-page',
  'documents/disk-changes',
  'documents/documents',
  'documents/output',
  'documents/slow-work',
  'editor/card-page',
  'editor/editor-rows',
  'editor/editors',
  'game/game-page',
  'game/watching-and-hints',
  'import/import-window',
  'matchup/matchup-page',
  'playtest/playtest-page',
  'roster/fitting',
  'roster/restricted-lists',
  'roster/roster-page',
  'roster/slow-fit',
  'start/my-armies',
  'start/start-page',
  'tabletop/tabletop-page',
  'window/accessibility',
  'window/application',
  'window/backup-and-shopping',
  'window/german-window',
  'window/manual',
  'window/random-use',
  'window/tabs-and-panes',
]

# These are left out of the quick suite.
slow_app_tests = [
  'accessibility',
  'backup-and-shopping',
  'card-page',
  'carried-bar',
  'disk-changes',
  'documents',
  'editor-rows',
  'editors',
  'game-page',
  'german-window',
  'killed-saves',
  'manual',
  'my-armies',
  'output',
  'playtest-page',
  'random-use',
  'scenario-page',
  'slow-work',
  'tabletop-page',
  'watching-and-hints',
]

# The function that a test intercepts, to hold slow work back or cut it short.
wrapped = {
  'random-use': 'legio_playtest_model_start',
  'slow-fit': 'legio_roster_fit',
  'slow-work': 'legio_progress_is_cancelled',
}

lockstep_dep = declare_dependency(sources: 'window/lockstep.c', compile_args: '-D_DEFAULT_SOURCE')

foreach path : app_tests
  name = fs.name(path)
  program = executable(
    'test-' + name,
    fs.parent(path) / f'test-@name@.c',
    c_args: '-DLEGIO_TEST_APP="@0@"'.format(legio.full_path()),
    link_args: name in wrapped ? ['-Wl,--wrap=' + wrapped[name]] : [],
    dependencies: [driver_dep, name == 'random-use' ? lockstep_dep : []],
  )
  # Tests on a display take longest, so they start first.
  order = name == 'random-use' ? {'priority': 2, 'timeout': 3000} : {'priority': 1}
  suites = ['app'] + (name in slow_app_tests ? ['slow'] : [])
  test(name, with_display, args: program, suite: suites, kwargs: test_kwargs + order)
endforeach

# These need no display. killed-saves forks, so it must have no connection to one, and no threads.
foreach path : ['documents/history', 'documents/killed-saves', 'game/badges']
  name = fs.name(path)
  program = executable(
    'test-' + name,
    fs.parent(path) / f'test-@name@.c',
    dependencies: [support_dep, app_dep],
  )
  suites = ['app'] + (name in slow_app_tests ? ['slow'] : [])
  test(name, program, suite: suites, kwargs: test_kwargs)
endforeach
