files_sources += files(
  'armies-folder.c',
  'catalog-file.c',
  'catalog-search.c',
  'catalog.c',
  'file-registry.c',
  'list-loader.c',
  'roster-rules.c',
)
