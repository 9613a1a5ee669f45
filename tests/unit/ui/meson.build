harness = files('harness.c')

programs = ['canvas', 'history', 'job', 'link', 'record', 'shell', 'tally', 'viewport']
support = harness + files('counter.c')
