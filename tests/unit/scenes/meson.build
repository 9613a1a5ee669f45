programs = [
  'every_action',
  'menus',
  'palettes',
]
support = harness + files('../ui/counter.c')
