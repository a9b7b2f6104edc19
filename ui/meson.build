ui_resources = gnome.compile_resources(
  'legio-ui',
  'legio-ui.gresource.xml',
  source_dir: ['.', meson.project_source_root() / 'data'],
  c_name: 'legio_ui',
)
