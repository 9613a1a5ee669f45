programs = [
  'any_input',
  'controls',
  'files',
  'links',
  'assist/hints',
  'assist/solutions',
  'edit/strokes',
  'edit/tools',
  'figures/figures',
  'figures/unfinished',
  'play/playing',
  'play/sounds',
  'play/timeline',
  'print/sheets',
]
support = harness + files('table.c')
