files_sources += files(
  'common-xml.c',
  'data-writer.c',
  'formula.c',
  'ids.c',
  'list-categories.c',
  'offers.c',
  'option-writer.c',
  'roster-nodes.c',
  'roster-reader.c',
  'roster-writer.c',
  'selection-reader.c',
  'type-options.c',
)
