text_outcome = files('text/outcome.c')

programs = [
  'buffer',
  'date',
  'findings',
  'links/address',
  'links/link',
  'path',
  'random',
  'posix/files',
  'posix/killed',
  'posix/system',
  'text/other_programs',
  'text/properties',
  'text/reader',
  'text/utf8',
]
support = text_outcome + files('posix/scratch.c')
