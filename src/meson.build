# An include names its folder: from here, or from the top for tests and generated headers.
includes_dep = declare_dependency(include_directories: include_directories('.', '..'))

# .ci/includes reads the order of the folders from these lines, and from those in each of them.
subdir('core')
subdir('print')
subdir('files')
subdir('cli')
subdir('app')
