games = [
  'round-trip',
  'silent-round-trip',
  'to-and-fro',
  'plus-minus',
  'high-number',
  'one-loses',
  'nasty-three',
  'plus-and-minus',
  'heaven-and-hell',
  'chalk-marks',
  'crosses',
  'hundred',
  'twelve-struck',
  'famous-seven',
  'windows',
  'multiplications',
  'matches',
  'tower',
  'one-to-sixteen',
  'couples',
]

more_files = {'nasty-three': ['endgame.c']}

uses = ['dice']
common = files('common/trip-slip.c', 'common/trip.c')
