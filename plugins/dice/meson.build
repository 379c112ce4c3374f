games = [
  'round-trip',
]

common = files(
  'common/dice.c',
  'common/layout.c',
  'common/pen.c',
  'common/table.c',
  'common/trip-slip.c',
  'common/trip.c',
  'common/words.c',
)
