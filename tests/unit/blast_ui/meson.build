programs = ['playing', 'levels', 'saving', 'pictures', 'hints']
support = harness + files('player.c')
