pentamino_sources = files(
  'game.c',
  'game_file.c',
  'pmn_faults.c',
  'pmn_name.c',
  'pmn_read.c',
  'pmn_write.c',
  'shapes.c',
)
