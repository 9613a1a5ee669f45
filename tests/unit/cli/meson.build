test('cli-options', executable('cli-options', 'options.c', dependencies: [unit, cli]))
