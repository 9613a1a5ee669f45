# The link fails if the games or ui call anything that platform.c and the C library do not have.
executable(
  'pentablast',
  portable_sources,
  'browser_canvas.c',
  'exports.c',
  'json.c',
  'keys.c',
  'platform.c',
  'screen_json.c',
  name_suffix: 'wasm',
  include_directories: includes,
  # What is exported is declared nowhere else. The default stack of 64 KB is far too small.
  c_args: ['-Wno-missing-prototypes', '-O2', '-ftls-model=local-exec', '-mbulk-memory', '-mnontrapping-fptoint', '-msign-ext'],
  link_args: ['-mexec-model=reactor', '-Wl,--stack-first,-z,stack-size=4194304,--strip-all'],
)
