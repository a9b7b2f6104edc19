ui_resources = gnome.compile_resources('legio-ui', 'legio-ui.gresource.xml', c_name: 'legio_ui')
