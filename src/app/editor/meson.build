app_sources += files(
  'binding.c',
  'chapter-list.c',
  'chips.c',
  'controls.c',
  'editor-model.c',
  'editor-page.c',
  'effect-bar.c',
  'element-form.c',
  'element-list.c',
  'element-row.c',
  'field-row.c',
)
