files_sources += files(
  'armies-folder.c',
  'carried-catalog.c',
  'catalog-file.c',
  'catalog-lists.c',
  'catalog-search.c',
  'catalog.c',
  'collection-choice.c',
  'dependencies.c',
  'file-registry.c',
  'linked-files.c',
  'list-loader.c',
  'roster-rules.c',
)
