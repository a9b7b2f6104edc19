app_sources += files(
  'application.c',
  'compare-actions.c',
  'editors.c',
  'help-actions.c',
  'new-actions.c',
  'open-actions.c',
  'page-actions.c',
  'recovery.c',
  'share-actions.c',
  'text-window.c',
  'window.c',
)
