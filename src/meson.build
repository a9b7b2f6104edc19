# Each folder sees the headers of those that it depends on, and no others.
subdir('rules')
subdir('army')
subdir('battle')
subdir('sheet')
subdir('render')
subdir('formats')
subdir('cli')
subdir('app')
