harness = files('harness.c')

programs = ['canvas', 'every_action', 'history', 'job', 'link', 'record', 'shell', 'tally', 'viewport']
support = harness + files('counter.c')
