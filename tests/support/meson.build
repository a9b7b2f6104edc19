with_display = find_program('with-display')

# A real locale with a decimal comma, so that the tests need none installed.
localedef = find_program('localedef', required: false)
test_depends = [legio, legio_cli]
if localedef.found() and import('fs').exists('/usr/share/i18n/locales/de_DE')
  test_depends += custom_target(
    output: 'de_DE.UTF-8',
    command: [localedef, '--inputfile=de_DE', '--charmap=UTF-8', meson.current_build_dir() / 'de_DE.UTF-8'],
  )
endif

# To Wine, this machine's files are on drive Z.
drive = for_windows and meson.is_cross_build() ? 'Z:' : ''

support_dep = declare_dependency(
  link_with: static_library(
    'legio-test-support',
    'armies.c',
    'asserts.c',
    'battles.c',
    'big-files.c',
    'fights.c',
    'german.c',
    'computer-scenes.c',
    'house-rules.c',
    'lopsided-armies.c',
    'imports.c',
    'output.c',
    'pontus.c',
    'process.c',
    'random-orders.c',
    'random.c',
    'scene-scripts.c',
    'scenes.c',
    'scratch.c',
    'simulation.c',
    'support.c',
    'tabletops.c',
    'typing.c',
    'workbooks.c',
    for_windows ? [] : 'browser.c',
    c_args: [
      '-DLEGIO_TEST_CLI="@0@"'.format(drive + legio_cli.full_path()),
      '-DLEGIO_TEST_LOCALES="@0@"'.format(drive + meson.current_build_dir()),
      '-DLEGIO_TEST_SOURCE="@0@"'.format(drive + meson.project_source_root()),
    ],
    dependencies: [cmocka_dep, files_dep, math_dep],
  ),
  dependencies: [cmocka_dep, files_dep, math_dep],
)

bench_dep = declare_dependency(
  link_with: static_library(
    'legio-bench',
    'bench.c',
    dependencies: support_dep,
    build_by_default: not for_windows,
  ),
  dependencies: support_dep,
)

bench_env = {
  'G_DEBUG': 'fatal-warnings',
  'GSETTINGS_BACKEND': 'memory',
  'GSETTINGS_SCHEMA_DIR': meson.project_build_root() / 'src/app',
  'LC_ALL': 'C.UTF-8',
}

# The sanitizers abort, because their usual exit status of 1 is also legio-cli's "no".
test_env = bench_env + {
  'ASAN_OPTIONS': 'abort_on_error=1',
  'CMOCKA_MESSAGE_OUTPUT': 'TAP',
  'G_SLICE': 'always-malloc',
  'LSAN_OPTIONS': 'print_suppressions=0:suppressions="@0@"'.format(
    meson.current_source_dir() / 'leaks.supp',
  ),
  'UBSAN_OPTIONS': 'halt_on_error=1:abort_on_error=1:print_stacktrace=1',
}

test_kwargs = {'protocol': 'tap', 'env': test_env, 'depends': test_depends, 'timeout': 1800}

# What tests/run uses unless it is given --all. See legio_test_samples().
add_test_setup('quick', exclude_suites: 'slow', env: {'LEGIO_QUICK': '1'})

# Meson's MALLOC_PERTURB_ would be timed too.
bench_kwargs = {
  'env': bench_env + {'MALLOC_PERTURB_': '0'},
  'depends': legio_cli,
  'timeout': 900,
  'verbose': true,
}

if not for_windows
  subdir('app')
endif
