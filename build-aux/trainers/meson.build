# The programs that write the weights of the computer players into the source tree.
if 'chess' in families
  executable('train-chess', 'chess/fit-net.c', 'chess/fit-terms.c', 'chess/games.c', 'chess/train-chess.c',
    c_args: ['-DGETTEXT_PACKAGE="mallette-chess"', '-ffp-contract=off', '-fno-math-errno', '-fno-trapping-math'],
    dependencies: part_deps['chess'],
  )
endif

if 'tables' in families
  executable('train-tables', 'train-tables.c',
    c_args: ['-DGETTEXT_PACKAGE="mallette-tables"', '-fno-math-errno'],
    dependencies: [test_dep, part_deps['tables']],
  )
endif
