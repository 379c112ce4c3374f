programs = ['test-chess-rules', 'test-chess-files', 'test-chess-engine']
benchmarks = ['bench-chess-perft', 'bench-chess-strength']

executable('train-chess', 'train-chess.c',
  c_args: '-DGETTEXT_PACKAGE="mallette-chess"',
  dependencies: family_deps['chess'],
)
