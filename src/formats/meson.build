formats_deps = [army_dep, gio_dep, xml_dep]

formats_dep = declare_dependency(
  link_with: static_library(
    'legio-formats',
    'catalog.c',
    'files.c',
    'list-xml.c',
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
