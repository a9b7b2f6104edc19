# The arms' icons are drawn at build time, in each size that the window uses at scales 1 and 2.
# Drawing them from SVG would take a twelfth of the app's start-up.
encode_symbolic = find_program('gtk4-encode-symbolic-svg')

icon_pictures = []
icon_entries = []
foreach size : ['16x16', '24x24', '32x32', '48x48']
  foreach arm : ['camel', 'chariot', 'commander', 'elephant', 'engine', 'foot', 'horse', 'unknown']
    name = f'legio-arm-@arm@-symbolic'
    sized = fs.copyfile(name + '.svg', f'@size@-@name@.svg')
    icon_pictures += custom_target(
      input: sized,
      output: f'@size@-@name@.symbolic.png',
      command: [encode_symbolic, '--output', '@OUTDIR@', '@INPUT@', size],
    )
    icon_entries += f'<file alias="@size@/actions/@name@.symbolic.png">@size@-@name@.symbolic.png</file>'
  endforeach
endforeach

icon_resources = gnome.compile_resources(
  'legio-icons',
  configure_file(
    input: 'legio-icons.gresource.xml.in',
    output: '@BASENAME@',
    configuration: {'ARMS': '\n'.join(icon_entries)},
  ),
  dependencies: icon_pictures,
  c_name: 'legio_icons',
)

icon_theme = get_option('datadir') / 'icons/hicolor'
install_data('org.legio.Legio.svg', install_dir: icon_theme / 'scalable/apps')
install_data('org.legio.Legio-symbolic.svg', install_dir: icon_theme / 'symbolic/apps')
