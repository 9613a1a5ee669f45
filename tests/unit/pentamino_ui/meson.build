programs = ['playing', 'drawing', 'figures', 'files', 'session', 'any_input', 'hint', 'aids']
programs += ['controls', 'sheets', 'solutions', 'tools']
programs += ['links']
programs += ['sounds']
support = harness + files('table.c')
