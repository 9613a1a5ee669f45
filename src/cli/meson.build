jansson = dependency('jansson')

cli = declare_dependency(
  link_with: static_library(
    'cli',
    files('command.c', 'help.c', 'options.c', 'output.c', 'play.c', 'search.c'),
    dependencies: [core, jansson],
  ),
  dependencies: [core, jansson],
)

executable(
  'pentamino-cli',
  files(
    'pentamino_check.c',
    'pentamino_convert.c',
    'pentamino_count.c',
    'pentamino_list.c',
    'pentamino_main.c',
    'pentamino_pictures.c',
    'pentamino_play.c',
    'pentamino_problem.c',
    'pentamino_rows.c',
    'pentamino_show.c',
    'pentamino_solve.c',
  ),
  dependencies: cli,
  install: true,
)

executable(
  'blast-cli',
  files(
    'blast_check.c',
    'blast_convert.c',
    'blast_generate.c',
    'blast_input.c',
    'blast_main.c',
    'blast_map_output.c',
    'blast_play.c',
    'blast_replay.c',
    'blast_show.c',
    'blast_solve.c',
  ),
  dependencies: cli,
  install: true,
)
