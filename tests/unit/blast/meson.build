programs = [
  'campaign',
  'codes',
  'fans',
  'properties',
  'rules',
  'analysis/difficulty',
  'analysis/least_bombs',
  'formats/level_text',
  'formats/lvl',
  'formats/pack_file',
  'generator/generator',
  'solver/agreement',
  'solver/bounds',
  'solver/cases',
  'solver/limits',
  'solver/parts',
]
support = text_outcome + files('positions.c', 'solver/exhaustive.c', 'solver/random_levels.c', 'solver/spaces.c')
