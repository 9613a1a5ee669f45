programs = ['shapes', 'game', 'ladder', 'library', 'pmn', 'pmn_faults', 'pmn_name', 'properties']
support = files('pictures.c')
