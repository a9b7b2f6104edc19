release_kwargs = {'suite': 'release', 'protocol': 'tap', 'env': test_env, 'timeout': 900}

foreach release : ['1.0.0', '2.0.0']
  test(
    f'release-@release@',
    find_program('test-release'),
    args: [meson.current_source_dir() / release, legio_cli],
    priority: 2,
    kwargs: release_kwargs,
  )
endforeach

test(
  'release-1.0.0-house-rules',
  find_program('1.0.0/test-house-rules'),
  args: legio_cli,
  kwargs: release_kwargs,
)
test('release-comparison', find_program('test-comparison'), kwargs: release_kwargs)
