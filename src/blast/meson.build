blast_sources = files(
  'codes.c',
  'faults.c',
  'level_text.c',
  'level_text_write.c',
  'lvl.c',
  'map.c',
  'motion.c',
  'pack.c',
  'pack_file.c',
  'readings.c',
  'rules.c',
)

# The chapters, in the order of play.
campaign = files('../../data/campaign/01-first-steps.blast')

blast_sources += custom_target(
  input: campaign,
  output: 'campaign_text.c',
  command: [embed, 'blast_campaign_text', '@OUTPUT@', '@INPUT@'],
)
