app_sources += files(
  'application.c',
  'editors.c',
  'help-actions.c',
  'new-actions.c',
  'open-actions.c',
  'page-actions.c',
  'text-window.c',
  'window.c',
)
