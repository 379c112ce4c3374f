games = [
  'draughts',
  'draughts-international',
  'draughts-english',
  'draughts-giveaway',
  'draughts-italian',
  'corner-draughts',
  'wolf-and-sheep',
  'walls',
  'pyramid',
]
more_files = {'wolf-and-sheep': ['pasture.c']}
uses = ['records']
common = files(
  'common/plugin.c',
  'common/files/fen.c',
  'common/files/pdn-moves.c',
  'common/files/pdn.c',
  'common/player/endgame.c',
  'common/player/evaluation.c',
  'common/player/search.c',
  'common/rules/board-words.c',
  'common/rules/board.c',
  'common/rules/classic-refusals.c',
  'common/rules/classic-words.c',
  'common/rules/classic.c',
  'common/rules/generator.c',
  'common/rules/hops.c',
  'common/view/classic-scene.c',
  'common/view/editor.c',
  'common/view/joinery.c',
  'common/view/layout.c',
  'common/view/scene.c',
)
