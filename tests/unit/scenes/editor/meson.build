programs = [
  'any_input',
  'analysis/solving',
  'document/packs',
  'document/recovery',
  'tools/drawing',
]
support = harness + files('desk.c')
