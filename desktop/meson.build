# What a desktop needs to list the windowed programs and to open their files.
i18n = import('i18n')
datadir = get_option('datadir')

translated = {
  'applications': [
    'blast.desktop',
    'blast-editor.desktop',
    'pentablast.desktop',
    'pentamino.desktop',
  ],
  'metainfo': [
    'invalid.pentablast.Blast.metainfo.xml',
    'invalid.pentablast.BlastEditor.metainfo.xml',
    'invalid.pentablast.Pentamino.metainfo.xml',
  ],
  'mime/packages': ['pentablast.xml'],
}
foreach folder, names : translated
  foreach name : names
    i18n.merge_file(
      input: name + '.in',
      output: name,
      type: name.endswith('.desktop') ? 'desktop' : 'xml',
      po_dir: meson.project_source_root() / 'po',
      install: true,
      install_dir: datadir / folder,
    )
  endforeach
endforeach

foreach game, types : {
  'blast': 'application/x-blast-levels;text/x-blast-levels;',
  'pentamino': 'application/x-pentamino-game;',
}
  configure_file(
    input: 'thumbnailer.in',
    output: game + '.thumbnailer',
    configuration: {
      # File managers run it in a sandbox, with a PATH of their own.
      'program': get_option('prefix') / get_option('bindir') / 'pentablast-thumbnailer',
      'game': game,
      'types': types,
    },
    install_dir: datadir / 'thumbnailers',
  )
endforeach

install_subdir(
  'icons',
  exclude_files: 'icons.gresource.xml',
  strip_directory: true,
  install_dir: datadir / 'icons/hicolor/scalable/apps',
)
install_data('blast-open', install_dir: get_option('bindir'), install_mode: 'rwxr-xr-x')

import('gnome').post_install(
  gtk_update_icon_cache: find_program('gtk-update-icon-cache', required: false).found(),
  update_desktop_database: find_program('update-desktop-database', required: false).found(),
  update_mime_database: find_program('update-mime-database', required: false).found(),
)
