app_sources += files(
  'army-card.c',
  'fault-notice.c',
  'recent-card.c',
  'rules-bar.c',
  'share-label.c',
  'start-page.c',
)
