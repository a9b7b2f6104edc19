cmocka_dep = dependency('cmocka', required: false, include_type: 'system')
if not cmocka_dep.found()
  warning('The tests need cmocka, so they are left out.')
  subdir_done()
endif

for_windows = host_machine.system() == 'windows'
subdir('support')

# Each is FOLDER/test-NAME.c, and needs no display.
core_tests = [
  'cli/armies-command',
  'cli/battlescribe-command',
  'cli/carrying',
  'cli/commands',
  'cli/diff-command',
  'cli/game-commands',
  'cli/german',
  'cli/german-files',
  'cli/limits',
  'cli/outputs',
  'cli/playtest-commands',
  'cli/scenario-commands',
  'cli/shopping',
  'cli/terrain-command',
  'cli/troop-rules',
  'core/army/audit',
  'core/army/check',
  'core/army/fit',
  'core/army/fit-restrictions',
  'core/army/makeup',
  'core/army/restrictions',
  'core/army/restricted-search',
  'core/army/roster',
  'core/army/standard-lists',
  'core/army/suggestions',
  'core/base/error',
  'core/base/platform',
  'core/base/text',
  'core/base/threads',
  'core/battlefield/by-hand',
  'core/battlefield/drawing',
  'core/battlefield/effects',
  'core/battlefield/rolling',
  'core/battlefield/scenario',
  'core/battlefield/setting-up',
  'core/battlefield/sound-paths',
  'core/battlefield/table-sizes',
  'core/combat/round',
  'core/difference/roster-effects',
  'core/game/accounts',
  'core/game/advice',
  'core/game/computer-complaints',
  'core/game/computer-hints',
  'core/game/computer-scouting',
  'core/game/computer-skills',
  'core/game/computer-strength',
  'core/game/figures',
  'core/game/duels',
  'core/game/falling-back',
  'core/game/house-rules',
  'core/game/invariants',
  'core/game/melee',
  'core/game/moving',
  'core/game/shooting',
  'core/game/skirmish',
  'core/game/turns',
  'core/game/summary',
  'core/odds/class-die',
  'core/odds/dice-pool',
  'core/odds/factor-totals',
  'core/odds/losses',
  'core/odds/matchup',
  'core/odds/percentile',
  'core/odds/two-dice',
  'core/playtest/break-even',
  'core/playtest/playtest',
  'core/playtest/sharpening',
  'core/playtest/worth',
  'core/rules/large-input',
  'core/rules/mechanisms',
  'core/rules/needs',
  'core/rules/other-rule-sets',
  'core/rules/points',
  'core/rules/quaternarius',
  'core/rules/shorthand',
  'core/tabletop/as-the-engine',
  'core/tabletop/declarations',
  'files/backup/backup',
  'files/battlescribe/battlescribe',
  'files/battlescribe/builder',
  'files/battlescribe/list-constraints',
  'files/catalog/catalog',
  'files/catalog/troop-search',
  'files/document/army-naming',
  'files/comparing/every-change',
  'files/document/rule-set-files',
  'files/document/saved-files',
  'files/document/sharing',
  'files/editing/cards',
  'files/editing/editing',
  'files/editing/form-coverage',
  'files/editing/forms',
  'files/editing/list-restrictions',
  'files/editing/warnings',
  'files/export/allies',
  'files/export/exports',
  'files/export/locks',
  'files/export/phone',
  'files/import/generated-lists',
  'files/import/import',
  'files/import/troop-finder',
  'files/import/typed-lists',
  'files/import/web-pages',
  'files/import/workbooks',
  'files/io/encoding',
  'files/xml/battle-files',
  'files/xml/changed-rules',
  'files/xml/figures-in-order',
  'files/xml/game-files',
  'files/xml/roster-xml',
  'files/xml/translation',
  'print/render/counters',
  'print/render/map',
  'print/render/pages',
  'print/render/whole-words',
  'print/sheet/battle-sheet',
  'print/sheet/card-sheets',
  'print/sheet/distances',
  'print/sheet/house-marks',
  'print/sheet/matchup-sheet',
  'print/sheet/pack',
  'print/sheet/reference-sheet',
  'print/sheet/report-sheet',
  'print/sheet/roster-sheet',
  'support/asserts',
]

# These are left out of the quick suite.
slow_tests = ['files/export/phone', 'core/playtest/worth', 'files/comparing/every-change', 'cli/limits']

# windows/run runs these, and nothing below is built for Windows.
if for_windows
  threads = declare_dependency(link_args: '-lwinpthread')
  foreach path : core_tests
    if path.split('/')[0] in ['core', 'files'] and path != 'files/export/phone'
      source = fs.parent(path) / 'test-@0@.c'.format(fs.name(path))
      executable(f'test-@path@'.replace('/', '-'), source, dependencies: [support_dep, threads])
    endif
  endforeach
  subdir_done()
endif

foreach path : core_tests
  folder = fs.parent(path)
  name = fs.name(path)
  program = executable(
    f'test-@path@'.replace('/', '-'),
    folder / f'test-@name@.c',
    dependencies: support_dep,
  )
  suites = [fs.name(folder)] + (path in slow_tests ? ['slow'] : [])
  test(name, program, suite: suites, kwargs: test_kwargs)
endforeach

# Draws the diagrams of docs/game-rules.md into the current folder.
executable('draw-rule-diagrams', 'print/render/draw-rule-diagrams.c', dependencies: support_dep)

test(
  'bench',
  executable('test-support-bench', 'support/test-bench.c', dependencies: bench_dep),
  suite: 'support',
  kwargs: test_kwargs,
)

# Each is the script FOLDER/test-NAME.
foreach path : [
  'ci/includes',
  'core/base/reentrant',
  'core/rules/spelt-ids',
  'support/count',
]
  name = fs.name(path)
  script = find_program(fs.parent(path) / f'test-@name@')
  test(name, script, suite: fs.name(fs.parent(path)), protocol: 'tap', timeout: 900)
endforeach

test(
  'translations',
  find_program('po/test-translations'),
  args: xgettext_args,
  suite: 'po',
  protocol: 'tap',
  timeout: 900,
)

subdir('app')
subdir('benchmarks')
subdir('packaging')
subdir('release')
subdir('fuzz')
