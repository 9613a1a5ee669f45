programs = ['playing', 'drawing', 'figures', 'files', 'session', 'any_input', 'hint', 'aids']
programs += ['solutions', 'tools']
support = harness + files('table.c')
