programs = ['cases', 'counts', 'random_figures']
support = files('../pentamino/pictures.c', 'listing.c', 'plain.c')
