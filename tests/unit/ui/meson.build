harness = files('harness.c')

programs = ['canvas', 'history', 'job', 'record', 'shell']
support = harness + files('counter.c')
