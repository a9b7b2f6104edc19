cmocka_dep = dependency('cmocka', required: false, include_type: 'system')
if not cmocka_dep.found()
  warning('The tests need cmocka, so they are left out.')
  subdir_done()
endif

subdir('support')

# Each is FOLDER/test-NAME.c, and needs no display.
core_tests = [
  'cli/commands',
  'cli/german',
  'cli/german-files',
  'cli/limits',
  'core/army/audit',
  'core/army/check',
  'core/army/editing',
  'core/army/fit',
  'core/army/standard-lists',
  'core/battlefield/rolling',
  'core/battlefield/setting-up',
  'core/odds/class-die',
  'core/odds/dice-pool',
  'core/odds/factor-totals',
  'core/odds/percentile',
  'core/odds/two-dice',
  'core/rules/large-input',
  'core/rules/mechanisms',
  'core/rules/other-rule-sets',
  'core/rules/points',
  'core/rules/quaternarius',
  'core/rules/shorthand',
  'files/battlescribe/battlescribe',
  'files/catalog/catalog',
  'files/document/saved-files',
  'files/editing/editing',
  'files/editing/forms',
  'files/export/exports',
  'files/import/import',
  'files/xml/battle-files',
  'files/xml/translation',
  'files/xml/roster-xml',
  'files/xml/rule-set-files',
  'print/render/pages',
  'print/sheet/roster-sheet',
]

foreach path : core_tests
  folder = fs.parent(path)
  name = fs.name(path)
  program = executable(
    f'test-@path@'.replace('/', '-'),
    folder / f'test-@name@.c',
    dependencies: support_dep,
  )
  test(name, program, suite: fs.name(folder), kwargs: test_kwargs)
endforeach

test('translations', find_program('po/test-translations'), suite: 'po', protocol: 'tap')

subdir('app')
subdir('benchmarks')
subdir('packaging')
subdir('release')
subdir('fuzz')
