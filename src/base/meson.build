base_sources = files(
  'buffer.c',
  'control.c',
  'findings.c',
  'grid.c',
  'memory.c',
  'names.c',
  'path.c',
  'random.c',
  'text/drawing.c',
  'text/encoding.c',
  'text/extras.c',
  'text/headings.c',
  'text/keys.c',
  'text/lists.c',
  'text/notes.c',
  'text/reader.c',
  'text/source.c',
  'text/tables.c',
  'text/utf8.c',
)

posix_sources = files(
  'posix/files.c',
  'posix/jobs.c',
  'posix/language.c',
  'posix/system.c',
  'posix/threads.c',
)
