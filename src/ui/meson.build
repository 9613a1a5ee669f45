subdir('blast')
subdir('pentamino')

ui_sources = blast_ui_sources + pentamino_ui_sources + files()
