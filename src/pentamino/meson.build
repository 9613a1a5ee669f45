pentamino_sources = files(
  'game.c',
  'shapes.c',
)
