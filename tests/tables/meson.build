programs = ['test-tables', 'test-tables-files', 'test-tables-gnubg']
benchmarks = ['bench-tables']

executable('train-tables', 'train-tables.c',
  c_args: '-DGETTEXT_PACKAGE="mallette-tables"',
  dependencies: [test_dep, family_deps['tables']],
)
