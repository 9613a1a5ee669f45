harness = files('harness.c')

programs = ['canvas', 'history', 'record', 'shell']
support = harness + files('counter.c')
