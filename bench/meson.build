executable(
  'plain-count',
  'plain_count.c',
  '../tests/unit/pentamino/solver/plain.c',
  include_directories: include_directories('../tests/unit'),
  dependencies: core,
  override_options: ['optimization=2'],
)

executable('level-measures', 'level_measures.c', dependencies: core)

executable('open-editor', 'open_editor.c', dependencies: core)

if adwaita.found()
  executable('frames', 'frames.c', c_args: gtk_version, link_with: windows, dependencies: [core, adwaita])
endif
