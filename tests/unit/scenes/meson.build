programs = [
  'every_action',
  'palettes',
]
support = harness + files('../ui/counter.c')
