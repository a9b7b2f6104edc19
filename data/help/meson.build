# The script runs these, so a missing one is named here and not in the middle of a build.
find_program('cmark-gfm')
find_program('xsltproc')

manual_resources = custom_target(
  output: 'legio-manual.c',
  depfile: 'legio-manual.d',
  depend_files: 'chapter.xsl',
  command: [find_program('build-manual'), meson.project_source_root(), '@OUTPUT@', '@DEPFILE@'],
)
