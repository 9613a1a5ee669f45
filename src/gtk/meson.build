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
  'announcer.c',
  'cairo_canvas.c',
  'desktop.c',
  'file_chooser.c',
  'input.c',
  'keys.c',
  'printing.c',
  'speaker.c',
  'style.c',
  'window.c',
  'programs/arguments.c',
  'widgets/action_widgets.c',
  'widgets/blank_list.c',
  'widgets/card.c',
  'widgets/gallery.c',
  'widgets/header.c',
  'widgets/item_dragging.c',
  'widgets/overlays.c',
  'widgets/pages.c',
  'widgets/panel.c',
  'widgets/side_bar.c',
  'widgets/toast.c',
  'widgets/widgets.c',
  style_sheet,
  c_args: gtk_version,
  dependencies: [core, adwaita, pulse],
)

foreach program, main : {
  'blast': 'programs/blast_main.c',
  'blast-editor': 'programs/editor_main.c',
  'pentablast': 'programs/pentablast_main.c',
  'pentablast-thumbnailer': 'programs/thumbnailer_main.c',
  'pentamino': 'programs/pentamino_main.c',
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
