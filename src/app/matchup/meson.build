app_sources += files(
  'duel-view.c',
  'heat-map.c',
  'matchup-page.c',
  'matchup-view.c',
  'rolls-view.c',
  'situation-controls.c',
  'slanted-label.c',
)
