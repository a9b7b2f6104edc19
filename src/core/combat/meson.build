core_sources += files(
  'combat.c',
  'round.c',
  'subject.c',
)
