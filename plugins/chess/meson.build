games = ['chess', 'chess-giveaway', 'chess-maharajah', 'chess-beehive']
uses = ['chequered']
common = files(
  'common/board.c',
  'common/drawing.c',
  'common/engine.c',
  'common/fen.c',
  'common/game.c',
  'common/kernel-avx2.c',
  'common/kernel-portable.c',
  'common/levels.c',
  'common/notation.c',
  'common/pgn.c',
  'common/pieces.c',
  'common/reasons.c',
  'common/refusal.c',
  'common/san.c',
  'common/search.c',
  'common/tables.c',
  'common/uci.c',
  'common/weights-chess.c',
  'common/weights-giveaway.c',
  'common/words.c',
)
