pentamino_ui_sources = files()
