data_resources = gnome.compile_resources(
  'legio-data',
  'legio-data.gresource.xml',
  source_dir: ['.', meson.project_source_root()],
  c_name: 'legio_data',
)

install_subdir('schemas', install_dir: get_option('datadir') / 'legio')

subdir('icons')
