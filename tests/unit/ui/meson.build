harness = files('harness.c')

programs = ['canvas', 'history', 'job', 'record', 'shell', 'tally']
support = harness + files('counter.c')
