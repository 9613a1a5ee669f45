programs = [
  'game',
  'hint',
  'keys',
  'properties',
  'shapes',
  'catalogue/ladder',
  'catalogue/library',
  'formats/figure_text',
  'formats/pmn',
  'formats/pmn_faults',
  'formats/pmn_name',
  'formats/problem_text',
  'solver/cases',
  'solver/counts',
  'solver/random_figures',
  'solver/random_tilings',
]
support = text_outcome + files('pictures.c', 'solver/listing.c', 'solver/plain.c', 'solver/plain_tiling.c')
