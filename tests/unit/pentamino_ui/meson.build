programs = ['playing', 'drawing', 'files', 'session', 'any_input']
support = harness + files('table.c')
