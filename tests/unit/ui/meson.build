harness = files('harness.c')

programs = []
support = harness
