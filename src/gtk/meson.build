# As system headers, so that our strict warnings apply to our own code alone.
adwaita = dependency(
  'libadwaita-1',
  version: '>=1.2',
  required: get_option('gtk'),
  include_type: 'system',
)
if not adwaita.found()
  subdir_done()
endif

pulse = dependency('libpulse-simple', include_type: 'system')

style_sheet = custom_target(
  input: 'style.css',
  output: 'style_sheet.c',
  command: [embed, 'STYLE_SHEET', '@OUTPUT@', '@INPUT@'],
)

icons = import('gnome').compile_resources(
  'icons',
  '../../desktop/icons/icons.gresource.xml',
  source_dir: '../../desktop/icons',
)

# Newer GTK deprecates calls that 4.8 has no replacement for.
gtk_version = ['-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8']

windows = static_library(
  'windows',
  'action_widgets.c',
  'announcer.c',
  'arguments.c',
  'blank_list.c',
  'cairo_canvas.c',
  'card.c',
  'desktop.c',
  'file_chooser.c',
  'gallery.c',
  'header.c',
  'input.c',
  'keys.c',
  'overlays.c',
  'pages.c',
  'panel.c',
  'printing.c',
  'side_bar.c',
  'speaker.c',
  'style.c',
  'toast.c',
  'widgets.c',
  'window.c',
  style_sheet,
  c_args: gtk_version,
  dependencies: [core, adwaita, pulse],
)

foreach program, main : {
  'blast': 'blast_main.c',
  'blast-editor': 'editor_main.c',
  'pentablast': 'pentablast_main.c',
  'pentablast-thumbnailer': 'thumbnailer_main.c',
  'pentamino': 'pentamino_main.c',
}
  executable(
    program,
    main,
    icons,
    c_args: gtk_version,
    link_with: windows,
    dependencies: [core, adwaita],
    install: true,
  )
endforeach
