cmocka_dep = dependency('cmocka', required: false, include_type: 'system')
if not cmocka_dep.found()
  warning('The tests need cmocka, so they are left out.')
  subdir_done()
endif

subdir('support')

# Each is FOLDER/test-NAME.c, and needs no display.
core_tests = [
  'army/audit',
  'army/check',
  'army/editing',
  'army/fit',
  'army/standard-lists',
  'battle/rolling',
  'battle/setting-up',
  'cli/commands',
  'cli/german',
  'cli/german-files',
  'cli/limits',
  'formats/battle-files',
  'formats/battlescribe',
  'formats/catalog',
  'formats/editing',
  'formats/exports',
  'formats/forms',
  'formats/glossary',
  'formats/import',
  'formats/roster-xml',
  'formats/rule-set-files',
  'formats/saved-files',
  'odds/class-die',
  'odds/dice-pool',
  'odds/factor-totals',
  'odds/percentile',
  'odds/two-dice',
  'render/pages',
  'rules/large-input',
  'rules/mechanisms',
  'rules/other-rule-sets',
  'rules/points',
  'rules/quaternarius',
  'rules/shorthand',
  'sheet/roster-sheet',
]

foreach path : core_tests
  folder = path.split('/')[0]
  name = path.split('/')[1]
  program = executable(f'test-@folder@-@name@', folder / f'test-@name@.c', dependencies: support_dep)
  test(name, program, suite: folder, kwargs: test_kwargs)
endforeach

test('translations', find_program('po/test-translations'), suite: 'po', protocol: 'tap')

subdir('app')
subdir('benchmarks')
subdir('packaging')
subdir('release')
subdir('fuzz')
