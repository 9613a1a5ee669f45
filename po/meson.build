# Every source is searched for marked text, so there is no list to forget a file in.
sources = run_command(
  'sh', '-c', 'cd "$MESON_SOURCE_ROOT" && find src -name "*.[ch]" | LC_ALL=C sort',
  check: true,
).stdout().split()

configure_file(
  output: 'built_in_names.h',
  command: [find_program('../tools/data_names.py'), meson.project_source_root() / 'data'],
  capture: true,
)

import('i18n').gettext(
  meson.project_name(),
  args: [
    '--from-code=UTF-8',
    '--add-comments=Translators',
    '--copyright-holder=the Pentablast developers',
    '--keyword=_',
    '--keyword=N_',
    '--keyword=P_:1,2',
    '--keyword=NAME_:1c,2',
    sources,
    meson.current_build_dir() / 'built_in_names.h',
  ],
)
