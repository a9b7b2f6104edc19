app_sources += files(
  'battle-list.c',
  'opponent-chooser.c',
  'playtest-model.c',
  'playtest-page.c',
  'result-row.c',
  'result-view.c',
)
