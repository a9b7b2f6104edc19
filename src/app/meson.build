app_sources = []
subdir('base')
subdir('widgets')
subdir('documents')
subdir('audit')
subdir('battle')
subdir('compare')
subdir('editor')
subdir('game')
subdir('import')
subdir('matchup')
subdir('playtest')
subdir('roster')
subdir('shopping')
subdir('start')
subdir('tabletop')
subdir('window')

# The app's own copy of its settings schema, and the way there from the installed program.
own_data = get_option('datadir') / 'legio'
compiled_schemas = custom_target(
  output: 'gschemas.compiled',
  command: [
    find_program('glib-compile-schemas'),
    '--strict',
    '--targetdir=@OUTDIR@',
    meson.project_source_root() / 'data',
  ],
  depend_files: settings_schema,
  install: true,
  install_dir: own_data,
)
if fs.is_absolute(get_option('bindir'))
  own_data = get_option('prefix') / own_data
endif
foreach _ : get_option('bindir').split('/')
  own_data = '..' / own_data
endforeach

# A library under a thin main(), so that the tests drive the real thing.
app_deps = [files_dep, adwaita_dep]
app_dep = declare_dependency(
  link_with: static_library(
    'legio-app',
    app_sources,
    icon_resources,
    manual_resources,
    ui_resources,
    c_args: f'-DLEGIO_DATA_FROM_BINDIR="@own_data@"',
    dependencies: app_deps,
  ),
  dependencies: app_deps,
  sources: compiled_schemas,
)

legio = executable('legio', 'main.c', dependencies: app_dep, install: true, win_subsystem: 'windows')
