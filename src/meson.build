# An include names its folder: from here, or from the top for tests and generated headers.
includes_dep = declare_dependency(include_directories: include_directories('.', '..'))

# In the order of the layers, which .ci/includes lists and checks.
subdir('core')
subdir('print')
subdir('files')
subdir('cli')
subdir('app')
