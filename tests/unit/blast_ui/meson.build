programs = ['playing', 'levels', 'saving', 'pictures', 'hints', 'puzzles']
programs += ['links']
support = harness + files('player.c')
