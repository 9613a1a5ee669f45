cmocka = dependency('cmocka')
unit = declare_dependency(
  dependencies: [core, cmocka],
  include_directories: include_directories('.'),
  compile_args: [
    '-DTEST_DATA="@0@"'.format(meson.project_source_root() / 'tests' / 'data'),
    '-Wno-conversion',
  ],
)

# The folders mirror src/. Each sets `programs`, and `support` to the sources that they share.
foreach folder : [
  'base',
  'blast',
  'pentamino',
  'ui',
  'scenes',
  'scenes/blast',
  'scenes/editor',
  'scenes/pentamino',
  'released',
]
  subdir(folder)
  shared = static_library(folder.underscorify(), support, dependencies: unit)
  foreach program : programs
    name = (folder / program).replace('/', '-')
    built = executable(name, folder / program + '.c', link_with: shared, dependencies: unit)
    test(name, built, timeout: 300)
  endforeach
endforeach

subdir('cli')
