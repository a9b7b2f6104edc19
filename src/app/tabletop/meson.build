app_sources += files(
  'army-column.c',
  'fight-view.c',
  'folding-box.c',
  'game-corrections.c',
  'party-view.c',
  'story-view.c',
  'tabletop-model.c',
  'tabletop-page.c',
  'tabletop-start.c',
  'tabletop-view.c',
  'unit-card.c',
  'unit-view.c',
)
