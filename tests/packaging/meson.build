test(
  'help',
  find_program('test-help'),
  args: [legio, legio_cli],
  suite: ['packaging', 'slow'],
  kwargs: test_kwargs,
)

test(
  'install',
  find_program('test-install'),
  args: [
    meson.project_build_root(),
    get_option('prefix'),
    get_option('bindir'),
    get_option('datadir'),
    get_option('mandir'),
  ],
  suite: ['packaging', 'slow'],
  kwargs: test_kwargs,
)
