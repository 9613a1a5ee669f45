jansson = dependency('jansson')

cli = declare_dependency(
  link_with: static_library(
    'cli',
    files('command.c', 'help.c', 'options.c', 'output.c'),
    dependencies: [core, jansson],
  ),
  dependencies: [core, jansson],
)

executable(
  'pentamino-cli',
  files(
    'pentamino_check.c',
    'pentamino_convert.c',
    'pentamino_main.c',
    'pentamino_rows.c',
    'pentamino_show.c',
  ),
  dependencies: cli,
  install: true,
)
