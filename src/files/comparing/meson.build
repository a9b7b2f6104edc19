files_sources += files(
  'definition-differences.c',
  'element-facts.c',
  'element-matching.c',
)
