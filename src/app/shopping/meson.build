app_sources += files(
  'shopping-page.c',
)
