programs = ['blast', 'editor', 'pentamino']
support = harness + files('release.c')
