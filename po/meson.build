# Every source is searched for marked text, so there is no list to forget a file in.
sources = run_command(
  'sh', '-c', 'cd "$MESON_SOURCE_ROOT" && find src -name "*.[ch]" | LC_ALL=C sort',
  check: true,
).stdout().split()

import('i18n').gettext(
  meson.project_name(),
  args: [
    '--from-code=UTF-8',
    '--add-comments=Translators',
    '--copyright-holder=the Pentablast developers',
    '--keyword=_',
    '--keyword=N_',
    '--keyword=P_:1,2',
    sources,
  ],
)
