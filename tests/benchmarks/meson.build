foreach name : ['check', 'fit', 'fit-restricted', 'limits', 'odds', 'terrain']
  program = executable('bench-' + name, f'bench-@name@.c', dependencies: bench_dep)
  benchmark(name, program, kwargs: bench_kwargs)
endforeach

benchmark(
  'start',
  with_display,
  args: [
    executable('bench-start', 'bench-start.c', dependencies: bench_dep),
    executable('start-legio', 'start-legio.c', 'first-frame.c', dependencies: app_dep),
    executable('start-empty', 'start-empty.c', 'first-frame.c', dependencies: [includes_dep, adwaita_dep]),
  ],
  kwargs: bench_kwargs,
)

one_line_pdf = executable('one-line-pdf', 'one-line-pdf.c', dependencies: pangocairo_dep)
foreach name : ['game', 'playtest', 'print']
  program = executable('bench-' + name, f'bench-@name@.c', dependencies: bench_dep)
  benchmark(name, program, args: one_line_pdf, kwargs: bench_kwargs)
endforeach

foreach name : ['armies', 'board', 'edit', 'limits-app']
  program = executable('bench-' + name, f'bench-@name@.c', dependencies: [bench_dep, driver_dep])
  benchmark(name, with_display, args: program, kwargs: bench_kwargs)
endforeach

executable('tune-computer', 'tune-computer.c', dependencies: support_dep)
