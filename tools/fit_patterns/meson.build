executable('fit-patterns', 'examples.c', 'learner.c', 'main.c', dependencies: core)
