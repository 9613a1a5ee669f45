programs = ['drawing', 'packs', 'solving', 'recovery', 'any_input']
support = harness + files('desk.c')
