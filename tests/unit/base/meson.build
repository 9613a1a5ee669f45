programs = ['buffer', 'files', 'findings', 'killed', 'path', 'random', 'system', 'utf8']
support = files('scratch.c')
