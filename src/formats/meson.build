csv_dep = cc.find_library('csv', has_headers: 'csv.h')
archive_dep = dependency('libarchive', include_type: 'system')

formats_deps = [render_dep, gio_dep, xml_dep, csv_dep, archive_dep]
formats_includes = include_directories('.', 'battle', 'battlescribe', 'import')
formats_sources = files(
  'catalog.c',
  'content.c',
  'dice-xml.c',
  'files.c',
  'formats.c',
  'list-xml.c',
  'matchup-content.c',
  'roster-content.c',
  'roster-csv.c',
  'roster-facts.c',
  'roster-text.c',
  'roster-xml.c',
  'rules-xml.c',
  'sheet-html.c',
  'sheet-pictures.c',
  'table-xml.c',
  'xml-parse.c',
  'xml-reader.c',
  'xml-writer.c',
  'battle/battle-content.c',
  'battle/battle-text.c',
  'battle/battle-xml.c',
  'battle/terrain-xml.c',
  'battlescribe/scribe-data.c',
  'battlescribe/scribe-id.c',
  'battlescribe/scribe-parts.c',
  'battlescribe/scribe-reader.c',
  'battlescribe/scribe-roster.c',
  'battlescribe/zip.c',
  'import/columns.c',
  'import/delimited.c',
  'import/entry-row.c',
  'import/entry.c',
  'import/foreign-files.c',
  'import/lines.c',
  'import/markup.c',
  'import/pattern.c',
  'import/reading.c',
  'import/text-import.c',
  'import/typed-line.c',
)

formats_dep = declare_dependency(
  link_with: static_library(
    'legio-formats',
    formats_sources,
    data_resources,
    include_directories: formats_includes,
    dependencies: formats_deps,
  ),
  include_directories: formats_includes,
  dependencies: formats_deps,
)
