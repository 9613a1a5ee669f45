programs = [
  'assist/hints',
  'board/pictures',
  'board/sounds',
  'classic/classic',
  'levels/levels',
  'levels/links',
  'levels/place',
  'levels/puzzles',
  'levels/saving',
  'levels/unfinished',
  'play/guidance',
  'play/playing',
  'play/stars',
]
support = harness + files('player.c')
