files_sources += files(
  'catalog-file.c',
  'catalog-lists.c',
  'catalog-search.c',
  'catalog.c',
)
