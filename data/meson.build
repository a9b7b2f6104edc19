data_resources = gnome.compile_resources(
  'legio-data',
  'legio-data.gresource.xml',
  source_dir: ['.', meson.project_source_root()],
  c_name: 'legio_data',
)

install_subdir('schemas', install_dir: get_option('datadir') / 'legio')

subdir('help')
subdir('icons')

settings_schema = files('org.legio.Legio.gschema.xml')
install_data(settings_schema, install_dir: get_option('datadir') / 'glib-2.0/schemas')

install_man('man/legio.1', 'man/legio-cli.1')
install_data(
  'completion/legio.bash',
  'completion/legio-cli.bash',
  rename: ['legio', 'legio-cli'],
  install_dir: get_option('datadir') / 'bash-completion/completions',
)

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
