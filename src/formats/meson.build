csv_dep = cc.find_library('csv', has_headers: 'csv.h')

formats_deps = [render_dep, gio_dep, xml_dep, csv_dep]

formats_dep = declare_dependency(
  link_with: static_library(
    'legio-formats',
    'catalog.c',
    'content.c',
    'files.c',
    'formats.c',
    'list-xml.c',
    'roster-content.c',
    'roster-csv.c',
    'roster-facts.c',
    'roster-text.c',
    'roster-xml.c',
    'rules-xml.c',
    'table-xml.c',
    'xml-parse.c',
    'xml-reader.c',
    'xml-writer.c',
    data_resources,
    include_directories: data_include,
    dependencies: formats_deps,
  ),
  include_directories: '.',
  dependencies: formats_deps,
)
