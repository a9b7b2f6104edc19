cli_sources = files(
  'armies-command.c',
  'audit-command.c',
  'battlescribe-command.c',
  'check-command.c',
  'command.c',
  'convert-command.c',
  'cost-command.c',
  'fit-command.c',
  'lists-command.c',
  'main.c',
  'matchup-command.c',
  'new-command.c',
  'odds-command.c',
  'odds-output.c',
  'output.c',
  'roll-command.c',
  'show-command.c',
  'terrain-command.c',
  'verdict-output.c',
)

legio_cli = executable('legio-cli', cli_sources, dependencies: files_dep, install: true)
