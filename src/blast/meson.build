blast_sources = files()
