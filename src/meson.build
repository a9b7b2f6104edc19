# Each folder sees the headers of those that it depends on, and no others.
subdir('rules')
subdir('army')

game_deps = [army_dep]
subdir('battle')
subdir('odds')

subdir('sheet')
subdir('render')
subdir('formats')
subdir('cli')
subdir('app')
