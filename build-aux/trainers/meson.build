# The programs that write the weights of the computer players into the source tree.
if 'chess' in families
  chess_args = ['-DGETTEXT_PACKAGE="mallette-chess"', '-ffp-contract=off', '-fno-math-errno', '-fno-trapping-math']
  chess_common = files('chess/files.c', 'chess/tutor.c')
  executable('train-chess', chess_common, 'chess/fit-terms.c', 'chess/fit-tutor.c', 'chess/games.c', 'chess/train-chess.c',
    c_args: chess_args,
    dependencies: part_deps['chess'],
  )
  executable('train-chess-net', chess_common, 'chess/fit-net.c', 'chess/samples.c', 'chess/self-play.c', 'chess/train-chess-net.c',
    c_args: chess_args,
    dependencies: part_deps['chess'],
    override_options: ['optimization=3'],
  )
endif

if 'tables' in families
  foreach name, sources : {
    'train-tables': [],
    'train-critic': ['tables/fit.c', 'tables/lessons.c', 'tables/matrix.c', 'tables/soap.c'],
  }
    executable(name, 'tables' / name + '.c', 'tables/files.c', 'tables/pupil.c', sources,
      c_args: ['-DGETTEXT_PACKAGE="mallette-tables"', '-fno-math-errno', '-fno-trapping-math'],
      dependencies: [test_dep, part_deps['tables']],
    )
  endforeach
endif
