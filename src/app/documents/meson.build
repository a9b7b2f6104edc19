app_sources += files(
  'draft.c',
  'history.c',
  'open-document.c',
  'output/exporting.c',
  'output/print-preview.c',
  'output/printing.c',
  'output/recording.c',
  'page.c',
  'recent.c',
  'roster-picker.c',
  'saving.c',
  'workspace.c',
)
