pentamino_sources = files(
  'figure_text.c',
  'figure_text_write.c',
  'game.c',
  'game_file.c',
  'pmn_faults.c',
  'pmn_name.c',
  'pmn_read.c',
  'pmn_write.c',
  'shapes.c',
)
