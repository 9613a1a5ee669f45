programs = [
  'links',
  'playing',
  'assist/hints',
  'board/pictures',
  'board/sounds',
  'classic/classic',
  'levels/levels',
  'levels/puzzles',
  'levels/saving',
]
support = harness + files('player.c')
