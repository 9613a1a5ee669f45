programs = [
  'assist/hints',
  'board/pictures',
  'board/sounds',
  'classic/classic',
  'levels/levels',
  'levels/links',
  'levels/puzzles',
  'levels/saving',
  'play/playing',
]
support = harness + files('player.c')
