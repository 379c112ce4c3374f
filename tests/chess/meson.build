programs = ['test-chess-rules', 'test-chess-files', 'test-chess-engine', 'test-chess-fuzz']
benchmarks = ['bench-perft']

chess_args = '-DGETTEXT_PACKAGE="mallette-chess"'
chess_deps = [test_dep, family_deps['chess']]

processor_clock = shared_module('processor-clock', 'processor-clock.c')
sparring = static_library('sparring', 'sparring.c',
  c_args: [chess_args, '-DPROCESSOR_CLOCK="@0@"'.format(processor_clock.full_path())],
  dependencies: chess_deps,
)

foreach name : ['bench-chess', 'bench-antichess', 'bench-chess-beginner']
  program = executable(name, name + '.c',
    c_args: chess_args,
    dependencies: chess_deps,
    link_with: sparring,
  )
  benchmark(name, program, env: test_env, depends: [test_needs, processor_clock], suite: 'chess', timeout: 0)
endforeach

executable('train-chess', 'train/fit-net.c', 'train/fit-terms.c', 'train/games.c', 'train/train-chess.c',
  c_args: [chess_args, '-ffp-contract=off', '-fno-math-errno', '-fno-trapping-math'],
  dependencies: family_deps['chess'],
)
