app_sources += files(
  'application.c',
  'compare-actions.c',
  'editors.c',
  'help-actions.c',
  'new-actions.c',
  'open-actions.c',
  'opening-bar.c',
  'page-actions.c',
  'share-actions.c',
  'text-window.c',
  'window.c',
)
