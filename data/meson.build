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

# What a desktop needs to know of the app, each with its translations merged in.
po_dir = meson.project_source_root() / 'po'
desktop_file = i18n.merge_file(
  input: 'org.legio.Legio.desktop.in',
  output: 'org.legio.Legio.desktop',
  type: 'desktop',
  po_dir: po_dir,
  install: true,
  install_dir: get_option('datadir') / 'applications',
)
metainfo_file = i18n.merge_file(
  input: 'org.legio.Legio.metainfo.xml.in',
  output: 'org.legio.Legio.metainfo.xml',
  po_dir: po_dir,
  install: true,
  install_dir: get_option('datadir') / 'metainfo',
)
mime_file = i18n.merge_file(
  input: 'org.legio.Legio.mime.xml.in',
  output: 'org.legio.Legio.xml',
  po_dir: po_dir,
  install: true,
  install_dir: get_option('datadir') / 'mime/packages',
)
