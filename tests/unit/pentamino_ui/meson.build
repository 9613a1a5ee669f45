programs = ['playing', 'drawing', 'figures', 'files', 'session', 'any_input', 'hint', 'aids']
programs += ['sheets', 'solutions', 'tools']
support = harness + files('table.c')
