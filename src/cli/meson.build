jansson = dependency('jansson')

cli = declare_dependency(
  link_with: static_library(
    'cli',
    files('command.c', 'help.c', 'options.c', 'output.c'),
    dependencies: [core, jansson],
  ),
  dependencies: [core, jansson],
)
