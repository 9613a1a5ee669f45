harness = files('harness.c')

programs = ['canvas', 'history', 'job', 'link', 'record', 'shell', 'tally']
support = harness + files('counter.c')
