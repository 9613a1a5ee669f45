pentamino_sources = files(
  'form.c',
  'game.c',
  'hint.c',
  'keys.c',
  'reshape.c',
  'shapes.c',
  'solution_list.c',
  'catalogue/built_in.c',
  'catalogue/ladder.c',
  'catalogue/library.c',
  'catalogue/seeded.c',
  'formats/figure_text.c',
  'formats/figure_text_write.c',
  'formats/game_file.c',
  'formats/pmn_faults.c',
  'formats/pmn_name.c',
  'formats/pmn_read.c',
  'formats/pmn_write.c',
  'model/built_in_pieces.c',
  'model/cube.c',
  'model/figure.c',
  'model/from_game.c',
  'model/piece_set.c',
  'model/polyform.c',
  'model/problem.c',
  'solver/fits.c',
  'solver/obstacle.c',
  'solver/plan.c',
  'solver/puzzle.c',
  'solver/search_bmi2.c',
  'solver/search_portable.c',
  'solver/solver.c',
  'solver/sweep.c',
  'solver/symmetry.c',
)

# The categories, in the order of the gallery.
library_figures = files(
  '../../data/library/rectangles.txt',
  '../../data/library/holes.txt',
  '../../data/library/geometric.txt',
  '../../data/library/enlarged.txt',
  '../../data/library/letters.txt',
  '../../data/library/digits.txt',
  '../../data/library/animals.txt',
  '../../data/library/things.txt',
)

pentamino_sources += custom_target(
  input: library_figures,
  output: 'library_text.c',
  command: [embed, 'penta_library_text', '@OUTPUT@', '@INPUT@'],
)

pentamino_sources += custom_target(
  input: files('../../data/ladder.txt'),
  output: 'ladder_text.c',
  command: [embed, 'penta_ladder_text', '@OUTPUT@', '@INPUT@'],
)
