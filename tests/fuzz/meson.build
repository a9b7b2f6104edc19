fuzz_targets = static_library(
  'legio-fuzz-targets',
  'targets.c',
  'use-roster.c',
  'use-tabletop.c',
  'use-carried.c',
  'use-definition.c',
  'use-game.c',
  '../support/workbooks.c',
  dependencies: files_dep,
)

test(
  'corpus',
  executable('test-fuzz-corpus', 'test-corpus.c', link_with: fuzz_targets, dependencies: support_dep),
  suite: 'fuzz',
  kwargs: test_kwargs,
)

# Every build compiles this, but only the one that ./run sets up has libFuzzer to link it with.
fuzzer = static_library('legio-fuzzer', 'fuzzer.c', 'xml-mutator.c', dependencies: files_dep)

if '-fsanitize=fuzzer-no-link' in get_option('c_args')
  executable(
    'fuzzer',
    link_whole: fuzzer,
    link_with: fuzz_targets,
    link_args: '-fsanitize=fuzzer',
    dependencies: files_dep,
  )
endif
