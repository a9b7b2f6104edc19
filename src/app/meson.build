# A library under a thin main(), so that the tests drive the real thing.
app_deps = [formats_dep, adwaita_dep]
app_includes = include_directories('.', 'audit', 'battle', 'editor', 'matchup', 'output', 'roster', 'start', 'unit')
app_sources = files(
  'application.c',
  'dialogs.c',
  'document.c',
  'draft.c',
  'editors.c',
  'import-window.c',
  'makeup-bar.c',
  'new-actions.c',
  'opening.c',
  'page.c',
  'points-spin.c',
  'recent.c',
  'roster-picker.c',
  'saving.c',
  'settings.c',
  'widgets.c',
  'window-actions.c',
  'window.c',
  'wrap-box.c',
  'audit/audit-page.c',
  'audit/audit-table.c',
  'battle/battle-edits.c',
  'battle/battle-page.c',
  'battle/map-canvas.c',
  'battle/map-view.c',
  'editor/binding.c',
  'editor/chips.c',
  'editor/contents.c',
  'editor/controls.c',
  'editor/effect-bar.c',
  'editor/field-row.c',
  'editor/part-form.c',
  'editor/part-list.c',
  'editor/part-row.c',
  'editor/source-model.c',
  'editor/source-page.c',
  'matchup/duel-view.c',
  'matchup/heat-map.c',
  'matchup/matchup-page.c',
  'matchup/rolls-view.c',
  'matchup/situation-controls.c',
  'matchup/slanted-label.c',
  'output/exporting.c',
  'output/print-preview.c',
  'output/printing.c',
  'output/recording.c',
  'roster/budget-bar.c',
  'roster/collection-bar.c',
  'roster/fit-bar.c',
  'roster/palette-row.c',
  'roster/palette.c',
  'roster/roster-details.c',
  'roster/roster-edits.c',
  'roster/roster-model.c',
  'roster/roster-page.c',
  'roster/roster-row.c',
  'roster/row-list.c',
  'roster/unit-editor.c',
  'roster/verdict-bar.c',
  'start/army-card.c',
  'start/rules-bar.c',
  'start/start-page.c',
  'unit/option-chip.c',
  'unit/stats-view.c',
  'unit/unit-controls.c',
  'unit/working-view.c',
)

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

app_dep = declare_dependency(
  link_with: static_library(
    'legio-app',
    app_sources,
    icon_resources,
    ui_resources,
    c_args: f'-DLEGIO_DATA_FROM_BINDIR="@own_data@"',
    include_directories: app_includes,
    dependencies: app_deps,
  ),
  include_directories: app_includes,
  dependencies: app_deps,
  sources: compiled_schemas,
)

legio = executable('legio', 'main.c', dependencies: app_dep, install: true)
