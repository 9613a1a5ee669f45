harness = files('harness.c')

programs = ['canvas', 'every_action', 'history', 'job', 'link', 'record', 'shell', 'tally', 'viewport']
programs += ['palettes']
programs += ['synthesis']
programs += ['speech']
support = harness + files('counter.c')
