base_sources = files(
  'buffer.c',
  'encoding.c',
  'control.c',
  'findings.c',
  'memory.c',
  'names.c',
  'path.c',
  'random.c',
  'text_drawing.c',
  'text_keys.c',
  'text_reader.c',
  'text_source.c',
  'utf8.c',
)

posix_sources = files(
  'posix/files.c',
  'posix/jobs.c',
  'posix/language.c',
  'posix/system.c',
  'posix/threads.c',
)
