app_sources += files(
  'dialogs.c',
  'job-progress.c',
  'makeup-bar.c',
  'points-spin.c',
  'slanted-label.c',
  'toast.c',
  'unit/option-chip.c',
  'unit/stats-view.c',
  'unit/unit-controls.c',
  'unit/working-view.c',
  'widgets.c',
  'wrap-box.c',
)
