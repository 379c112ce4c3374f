programs = ['test-draughts', 'test-draughts-pdn', 'test-draughts-players', 'test-draughts-clicks']
benchmarks = ['bench-draughts']

executable('train-walls', 'train-walls.c', '../../plugins/draughts/walls/siege.c', '../../plugins/draughts/walls/snares.c',
  c_args: ['-DGETTEXT_PACKAGE="mallette-draughts"', '-ffp-contract=off'],
  dependencies: family_deps['draughts'],
)
