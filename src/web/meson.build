flags = ['-ftls-model=local-exec', '-mbulk-memory', '-mnontrapping-fptoint', '-msign-ext']

# The page has a limit on its size, so only the games' rules and solvers are compiled for speed.
fast = static_library(
  'fast',
  [base_sources, blast_sources, pentamino_sources],
  include_directories: includes,
  c_args: [flags, '-O2'],
  pic: false,
)

# The link fails if the games or ui call anything that platform.c and the C library do not have.
executable(
  'pentablast',
  [ui_sources, scene_sources],
  'browser_canvas.c',
  'exports.c',
  'json.c',
  'keys.c',
  'platform.c',
  'screen_json.c',
  'start_screen.c',
  objects: fast.extract_all_objects(recursive: false),
  name_suffix: 'wasm',
  include_directories: includes,
  # What is exported is declared nowhere else. The default stack of 64 KB is far too small.
  c_args: [flags, '-Oz', '-Wno-missing-prototypes'],
  link_args: ['-mexec-model=reactor', '-Wl,--stack-first,-z,stack-size=4194304,--strip-all'],
)
