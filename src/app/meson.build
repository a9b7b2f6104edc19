# A library under a thin main(), so that the tests drive the real thing.
app_deps = [formats_dep, adwaita_dep]
app_includes = include_directories('.', 'audit', 'output', 'roster', 'start', 'unit')
app_sources = files(
  'application.c',
  'dialogs.c',
  'document.c',
  'draft.c',
  'editors.c',
  'makeup-bar.c',
  'opening.c',
  'page.c',
  'points-spin.c',
  'recent.c',
  'saving.c',
  'widgets.c',
  'window-actions.c',
  'window.c',
  'audit/audit-page.c',
  'audit/audit-table.c',
  'output/exporting.c',
  'output/print-preview.c',
  'output/printing.c',
  'output/recording.c',
  'roster/budget-bar.c',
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
  'start/start-page.c',
  'unit/option-chip.c',
  'unit/stats-view.c',
  'unit/unit-controls.c',
  'unit/working-view.c',
)

app_dep = declare_dependency(
  link_with: static_library(
    'legio-app',
    app_sources,
    icon_resources,
    ui_resources,
    include_directories: app_includes,
    dependencies: app_deps,
  ),
  include_directories: app_includes,
  dependencies: app_deps,
)

legio = executable('legio', 'main.c', dependencies: app_dep, install: true)
