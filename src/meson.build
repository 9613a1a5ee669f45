config = configuration_data()
config.set_quoted('PROJECT_ID', meson.project_name())
config.set_quoted('PROJECT_VERSION', meson.project_version())
config.set_quoted('LOCALE_FOLDER', get_option('prefix') / get_option('localedir'))
config.set_quoted('LIBEXEC_FROM_BIN', '..' / get_option('libexecdir'))
config.set_quoted('LOCALE_FROM_PROGRAM', '..' / get_option('localedir'))
config.set_quoted('DATA_FROM_PROGRAM', '..' / get_option('datadir') / meson.project_name())
configure_file(output: 'config.h', configuration: config)
includes = include_directories('.')

subdir('base')
subdir('blast')
subdir('pentamino')
subdir('ui')
subdir('scenes')

# Everything that needs no toolkit, and reaches the outside only through base/platform.h.
portable_sources = [base_sources, blast_sources, pentamino_sources, ui_sources, scene_sources]

if host_machine.system() == 'wasi'
  subdir('web')
  subdir_done()
endif

core = declare_dependency(
  link_with: static_library('core', portable_sources, posix_sources, include_directories: includes),
  include_directories: includes,
  dependencies: [compiler.find_library('m', required: false), dependency('threads')],
)

subdir('cli')
subdir('terminal')
subdir('gtk')
