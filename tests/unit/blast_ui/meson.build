programs = ['playing', 'levels', 'saving', 'pictures', 'hints', 'puzzles']
support = harness + files('player.c')
