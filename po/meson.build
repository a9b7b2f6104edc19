i18n.gettext('legio', preset: 'glib', args: ['--keyword=ngettext:1,2'])
