foreach name : ['points']
  program = executable('test-' + name, 'test-@0@.c'.format(name), dependencies: support_dep)
  test(name, program, suite: 'rules', kwargs: test_kwargs)
endforeach
