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
uses = ['dice', 'dice-hands']
common = files(
  'common/player/chicago.c',
  'common/player/contest.c',
  'common/player/wager.c',
  'common/rules/chicago.c',
  'common/rules/conjuring.c',
  'common/rules/stakes.c',
  'common/rules/wager.c',
  'common/view/chicago-scene.c',
  'common/view/scene.c',
  'common/view/scenery.c',
  'common/view/seats.c',
  'common/view/wager-scene.c',
)
