app_sources += files(
  'army-card.c',
  'rules-bar.c',
  'start-page.c',
)
