project(
  'pentablast',
  'c',
  version: '0.1.0',
  license: 'MIT',
  meson_version: '>=1.0',
  default_options: ['c_std=c17', 'warning_level=2', 'buildtype=release'],
)

compiler = meson.get_compiler('c')
add_project_arguments(
  '-D_DEFAULT_SOURCE',
  '-D_XOPEN_SOURCE=700',
  compiler.get_supported_arguments(
    '-Wconversion',
    '-Wformat=2',
    '-Wno-format-nonliteral',
    '-Wmissing-prototypes',
    '-Wshadow',
    '-Wno-missing-field-initializers',
    '-Wno-unused-parameter',
  ),
  language: 'c',
)

if get_option('fuzz')
  add_project_arguments('-fsanitize=fuzzer-no-link', '-fno-sanitize-recover=all', language: 'c')
endif

embed = find_program('tools/embed.py')

subdir('src')
if host_machine.system() != 'wasi'
  subdir('po')
  subdir('completion')
  subdir('docs/man')
  if get_option('page') != ''
    install_data(get_option('page'), rename: 'pentablast.html')
  endif
  if adwaita.found()
    subdir('desktop')
  endif
endif
if get_option('tests')
  subdir('tests/unit')
  if adwaita.found()
    subdir('tests/window')
  endif
  subdir('bench')
  subdir('tools/fit_patterns')
endif
if get_option('fuzz')
  subdir('tests/fuzz')
endif
