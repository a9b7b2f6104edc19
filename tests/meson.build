cmocka_dep = dependency('cmocka', required: false, include_type: 'system')
if not cmocka_dep.found()
  warning('The tests need cmocka, so they are left out.')
  subdir_done()
endif

subdir('support')

subdir('rules')
