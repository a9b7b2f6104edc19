app_sources += files(
  'army-card.c',
  'recent-card.c',
  'rules-bar.c',
  'share-label.c',
  'start-page.c',
)
