cmocka = dependency('cmocka')
unit = declare_dependency(
  dependencies: [core, cmocka],
  include_directories: include_directories('.'),
  compile_args: [
    '-DTEST_DATA="@0@"'.format(meson.project_source_root() / 'tests' / 'data'),
    '-Wno-conversion',
  ],
)

# Each folder sets `programs`, and `support` to the sources that they share.
foreach folder : ['base', 'text', 'blast', 'pentamino', 'solver', 'blast_solver', 'ui', 'blast_ui', 'editor_ui', 'pentamino_ui', 'released']
  subdir(folder)
  foreach program : programs
    name = folder + '-' + program
    test(name, executable(name, folder / program + '.c', support, dependencies: unit), timeout: 120)
  endforeach
endforeach

subdir('cli')
