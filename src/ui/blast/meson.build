blast_ui_sources = files()
