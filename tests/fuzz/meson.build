fuzz = declare_dependency(
  link_with: static_library('fuzz', 'fuzz.c', dependencies: core),
  link_args: '-fsanitize=fuzzer',
  dependencies: core,
)

foreach name : ['pmn', 'lvl', 'figure_text', 'level_text']
  executable('fuzz-' + name, name + '.c', dependencies: fuzz)
endforeach

stand_ins = []
foreach name : [
  'read_file', 'write_file', 'rename', 'find_file', 'file_time', 'state_path', 'variable', 'lock',
  'today', 'job_start', 'check_writable', 'would_replace',
]
  stand_ins += '-Wl,--wrap=platform_' + name
endforeach

foreach name : ['backup', 'link']
  executable('fuzz-' + name, name + '.c', 'sandbox.c', link_args: stand_ins, dependencies: fuzz)
endforeach

foreach game : ['blast', 'editor', 'pentamino']
  executable(
    'fuzz-@0@_state'.format(game),
    'state.c',
    'sandbox.c',
    c_args: '-DGAME=@0@_APP'.format(game.to_upper()),
    link_args: stand_ins,
    dependencies: fuzz,
  )
endforeach
