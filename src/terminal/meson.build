# Its own flags would set _XOPEN_SOURCE a second time.
ncurses = dependency('ncursesw', version: '>=6.1').partial_dependency(link_args: true, links: true)

executable(
  'pentablast-terminal',
  'bars.c',
  'card.c',
  'colours.c',
  'controls.c',
  'field.c',
  'gallery.c',
  'input.c',
  'keys.c',
  'main.c',
  'menu.c',
  'pages.c',
  'paint.c',
  'prompt.c',
  'scene.c',
  'terminal.c',
  'tty.c',
  dependencies: [core, ncurses],
  install: true,
  install_dir: get_option('libexecdir'),
)
