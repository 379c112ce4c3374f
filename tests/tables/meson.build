programs = ['test-tables', 'test-tables-files', 'test-tables-gnubg']
benchmarks = ['bench-backgammon', 'bench-review']

executable('train-tables', 'train-tables.c',
  c_args: ['-DGETTEXT_PACKAGE="mallette-tables"', '-fno-math-errno'],
  dependencies: [test_dep, family_deps['tables']],
)
