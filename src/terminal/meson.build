# Its own flags would set _XOPEN_SOURCE a second time.
ncurses = dependency('ncursesw', version: '>=6.1').partial_dependency(link_args: true, links: true)

executable(
  'pentablast-terminal',
  'keys.c',
  'main.c',
  'terminal.c',
  'device/colours.c',
  'device/input.c',
  'device/paint.c',
  'device/tty.c',
  'widgets/bars.c',
  'widgets/card.c',
  'widgets/controls.c',
  'widgets/field.c',
  'widgets/gallery.c',
  'widgets/menu.c',
  'widgets/pages.c',
  'widgets/prompt.c',
  'widgets/scene.c',
  dependencies: [core, ncurses],
  install: true,
  install_dir: get_option('libexecdir'),
)
