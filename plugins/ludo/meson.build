games = [
  'ludo',
  'ludo-teams',
  'ludo-chain',
  'ludo-jump',
  'ludo-scattered',
  'ludo-cents',
  'ludo-doubles',
]
uses = ['tracks']
common = files(
  'common/board.c',
  'common/player.c',
  'common/rules.c',
  'common/scene.c',
  'common/words.c',
)
