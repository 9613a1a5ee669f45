programs = [
  'any_input',
  'controls',
  'files',
  'links',
  'assist/hints',
  'assist/solutions',
  'draw/strokes',
  'draw/tools',
  'figures/figures',
  'play/playing',
  'play/session',
  'play/sounds',
  'print/sheets',
]
support = harness + files('table.c')
