programs = ['shapes', 'game', 'pmn', 'pmn_faults', 'pmn_name', 'properties']
support = files('pictures.c')
