programs = [
  'any_input',
  'analysis/solving',
  'dialogs/file_commands',
  'document/packs',
  'document/recovery',
  'tools/drawing',
]
support = harness + files('desk.c')
