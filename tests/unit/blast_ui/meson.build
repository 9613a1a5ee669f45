programs = ['playing', 'levels', 'saving', 'pictures']
support = harness + files('player.c')
