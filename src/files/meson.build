files_sources = []
subdir('io')
subdir('xml')
subdir('catalog')
subdir('export')
subdir('import')
subdir('battlescribe')
subdir('editing')
subdir('comparing')
subdir('document')
subdir('backup')

csv_dep = cc.find_library('csv', has_headers: 'csv.h')
archive_dep = dependency('libarchive', include_type: 'system')
zlib_dep = dependency('zlib', include_type: 'system')

files_deps = [print_dep, gio_dep, xml_dep, csv_dep, archive_dep, zlib_dep]
files_dep = declare_dependency(
  link_with: static_library('legio-files', files_sources, data_resources, dependencies: files_deps),
  dependencies: files_deps,
)
