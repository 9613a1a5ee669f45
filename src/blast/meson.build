blast_sources = files(
  'codes.c',
  'element_traits.c',
  'fall_and_blow.c',
  'map.c',
  'pack.c',
  'rules.c',
  'analysis/difficulty.c',
  'analysis/least_bombs.c',
  'analysis/known_positions.c',
  'analysis/likeness.c',
  'formats/faults.c',
  'formats/level_text.c',
  'formats/level_text_write.c',
  'formats/lvl.c',
  'formats/pack_file.c',
  'generator/forms.c',
  'generator/generator.c',
  'generator/paint.c',
  'solver/board.c',
  'solver/bounds/colour_bounds.c',
  'solver/bounds/column_states.c',
  'solver/bounds/pairs.c',
  'solver/budget.c',
  'solver/expand.c',
  'solver/part_sets.c',
  'solver/search/beam.c',
  'solver/search/candidates.c',
  'solver/search/full_search.c',
  'solver/search/visited.c',
  'solver/solver.c',
)

# The chapters, in the order of play.
campaign = files(
  '../../data/campaign/01-first-steps.blast',
  '../../data/campaign/02-groups.blast',
  '../../data/campaign/03-falling.blast',
  '../../data/campaign/04-pick-up-order.blast',
  '../../data/campaign/05-bridges.blast',
  '../../data/campaign/06-mid-air.blast',
  '../../data/campaign/07-detonators.blast',
  '../../data/campaign/08-menagerie.blast',
  '../../data/campaign/09-machines.blast',
  '../../data/campaign/10-wonders.blast',
)

blast_sources += custom_target(
  input: campaign,
  output: 'campaign_text.c',
  command: [embed, 'blast_campaign_text', '@OUTPUT@', '@INPUT@'],
)

blast_sources += custom_target(
  input: files('../../data/fans.blast'),
  output: 'fans_text.c',
  command: [embed, 'blast_fans_text', '@OUTPUT@', '@INPUT@'],
)
