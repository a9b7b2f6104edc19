app_sources += files(
  'battle-edits.c',
  'battle-page.c',
  'map-canvas.c',
  'map-view.c',
)
