# xgettext finds the rules for rule sets and lists in its/.
translations = i18n.gettext(
  'legio',
  preset: 'glib',
  args: ['--keyword=ngettext:1,2', '--add-comments=Translators', '--add-location=file'],
  data_dirs: '.',
)[0]
