app_sources += files(
  'battle-list.c',
  'opponent-chooser.c',
  'plain-results.c',
  'playtest-model.c',
  'playtest-page.c',
  'playtest-report.c',
  'result-row.c',
  'result-view.c',
)
