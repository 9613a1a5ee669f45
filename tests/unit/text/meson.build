programs = ['reader', 'levels', 'figures', 'properties']
support = files('outcome.c')
