app_sources += files(
  'compare-menu.c',
  'compare-page.c',
  'compare-work.c',
  'compared.c',
  'comparison-list.c',
  'pair-row.c',
  'totals-bar.c',
)
