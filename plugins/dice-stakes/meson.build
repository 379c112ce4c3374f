games = [
  'over-under-seven',
  'craps',
  'guess-the-dice',
  'chicago',
  'chicago-high-low',
  'va-banque',
  'poker-dice',
  'beelzebub',
  'dice-stack',
]
uses = ['dice', 'yam']
common = files(
  'common/chicago-player.c',
  'common/chicago-table.c',
  'common/chicago.c',
  'common/contest.c',
  'common/scenery.c',
  'common/seats.c',
  'common/stakes.c',
  'common/table.c',
  'common/trick.c',
  'common/wager-player.c',
  'common/wager-table.c',
  'common/wager.c',
)
