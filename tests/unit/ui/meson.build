harness = files('harness.c')

programs = [
  'backup/backup',
  'files/playable_page',
  'daily/results',
  'files/save_path',
  'graphics/canvas',
  'shell/job',
  'shell/shell',
  'shell/speech',
  'shell/viewport',
  'sound/synthesis',
  'store/game_store',
  'store/history',
  'store/key_values',
  'store/number_store',
  'store/preferences',
  'store/state_file',
]
support = harness + files('counter.c')
