programs = ['agreement', 'cases', 'limits', 'parts']
support = files('exhaustive.c', 'random_levels.c', '../blast/positions.c')
