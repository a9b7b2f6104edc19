app_sources += files(
  'application.c',
  'editors.c',
  'new-actions.c',
  'opening.c',
  'window-actions.c',
  'window.c',
)
