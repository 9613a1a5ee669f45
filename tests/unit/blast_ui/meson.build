programs = ['playing', 'levels', 'saving', 'pictures', 'hints', 'puzzles']
programs += ['links']
programs += ['classic', 'sounds']
support = harness + files('player.c')
