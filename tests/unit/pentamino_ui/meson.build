programs = ['playing', 'drawing', 'figures', 'files', 'session', 'any_input', 'hint', 'aids']
support = harness + files('table.c')
