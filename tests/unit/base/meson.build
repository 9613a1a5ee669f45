programs = ['buffer', 'files', 'findings', 'path', 'random', 'system', 'utf8']
support = files('scratch.c')
