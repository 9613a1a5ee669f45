pentamino_sources = files()
