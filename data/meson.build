data_resources = gnome.compile_resources(
  'legio-data',
  'legio-data.gresource.xml',
  source_dir: ['.', meson.project_source_root()],
  c_name: 'legio_data',
)

install_subdir('schemas', install_dir: get_option('datadir') / 'legio')

subdir('icons')

compiled_schemas = gnome.compile_schemas(depend_files: 'org.legio.Legio.gschema.xml')
built_schemas = meson.current_build_dir()
install_data('org.legio.Legio.gschema.xml', install_dir: get_option('datadir') / 'glib-2.0/schemas')
