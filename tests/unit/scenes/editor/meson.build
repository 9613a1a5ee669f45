programs = [
  'any_input',
  'analysis/reviewing',
  'analysis/solving',
  'dialogs/file_commands',
  'document/list_and_frame',
  'document/packs',
  'document/recovery',
  'tools/drawing',
]
support = harness + files('desk.c')
