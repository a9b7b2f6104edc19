# tests/po extracts the messages with the same options.
xgettext_args = [
  '--from-code=UTF-8',
  '--add-comments=Translators',
  '--add-location=file',
  '--keyword=_',
  '--keyword=N_',
  '--keyword=C_:1c,2',
  '--keyword=NC_:1c,2',
  '--keyword=ngettext:1,2',
  '--keyword=g_dcgettext:2',
  '--keyword=g_dngettext:2,3',
  '--keyword=g_dpgettext2:2c,3',
]

# xgettext finds the rules for rule sets and lists in its/.
translations = i18n.gettext('legio', preset: 'glib', args: xgettext_args, data_dirs: '.')[0]
