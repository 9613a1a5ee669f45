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
    'pentamino/check.c',
    'pentamino/convert.c',
    'pentamino/count.c',
    'pentamino/list.c',
    'pentamino/main.c',
    'pentamino/pictures.c',
    'pentamino/play.c',
    'pentamino/problem.c',
    'pentamino/rows.c',
    'pentamino/searching.c',
    'pentamino/show.c',
    'pentamino/solve.c',
  ),
  dependencies: cli,
  install: true,
)

executable(
  'blast-cli',
  files(
    'blast/analyse.c',
    'blast/check.c',
    'blast/convert.c',
    'blast/generate.c',
    'blast/level_searches.c',
    'blast/main.c',
    'blast/map_output.c',
    'blast/pack_files.c',
    'blast/play.c',
    'blast/replay.c',
    'blast/show.c',
    'blast/solve.c',
  ),
  dependencies: cli,
  install: true,
)
