#include "script.h"

/* A line being played. */
typedef struct
{
  Chess state;
  int language;
  gboolean has_small_letters;
  int doubtful; /* the first word that is a pawn's move, or in small letters a piece's; or -1 */
} Playing;

static gboolean
parse_word (ChessScript *self, const char *word, ChessSan *san)
{
  guint own;

  if (!mallette_chess_parse_san (word, san) || san->form == CHESS_SAN_REMARK)
    return mallette_fail (&self->error, MALLETTE_ERROR_MALFORMED,
                          /* Translators: %s is a piece of text. */
                          _ ("« %s » n’est pas un coup d’échecs."), word);

  own = mallette_chess_find_languages (san);
  if (!own)
    return mallette_fail (&self->error, MALLETTE_ERROR_MALFORMED,
                          /* Translators: %s is a move. */
                          _ ("La lettre de « %s » ne désigne aucune pièce en anglais, en français, "
                             "en allemand, en espagnol ou en italien."),
                          word);
  if (!(own & self->languages))
    return mallette_fail (&self->error, MALLETTE_ERROR_MALFORMED,
                          /* Translators: %s is a move. */
                          _ ("« %s » n’est pas écrit dans la langue des coups précédents."), word);

  self->languages &= own;

  return TRUE;
}

ChessScript
mallette_chess_script_parse (const MalletteRecordLine *line)
{
  ChessScript self = { line->moves, g_new (ChessSan, line->n_moves),
                       .languages = CHESS_ANY_LANGUAGE };

  while (self.n_moves < line->n_moves &&
         parse_word (&self, line->moves[self.n_moves].text, &self.moves[self.n_moves]))
    self.n_moves++;

  return self;
}

void
mallette_chess_script_clear (ChessScript *self)
{
  g_clear_pointer (&self->moves, g_free);
  g_clear_error (&self->error);
}

static gboolean
refuse_late_move (const Chess *state, const char *word, GError **error)
{
  const char *const names[] = { _ (mallette_chess_sides[0].label),
                                _ (mallette_chess_sides[1].label) };
  g_autofree char *why = mallette_chess_explain_result (state, names);

  return mallette_fail (error, MALLETTE_ERROR_ILLEGAL_MOVE,
                        /* Translators: a move, then a sentence that says how the game ended. */
                        _ ("« %s » vient après la fin de la partie. %s"), word, why);
}

static gboolean
find_move (Playing *self, const ChessScript *script, int index, ChessMove *move, GError **error)
{
  const ChessSan *san = &script->moves[index];
  const char *word = script->words[index].text;
  const ChessBoard *board = &self->state.board;
  ChessMove pawn_move;
  ChessSan piece;

  if (self->state.outcome && self->state.outcome < CHESS_DEAD_POSITION)
    return refuse_late_move (&self->state, word, error);

  self->has_small_letters |= san->is_small;
  if (!mallette_chess_reread_san (san, self->language, &piece) ||
      !mallette_chess_resolve_san (board, &piece, self->language, word, move, NULL))
    return mallette_chess_resolve_san (board, san, self->language, word, move, error);

  /* Nobody writes a pawn's advance as "bb4". */
  if (san->from_file == CHESS_FILE (san->to) ||
      !mallette_chess_resolve_san (board, san, self->language, word, &pawn_move, NULL)) {
    self->has_small_letters = TRUE;
  } else {
    *move = pawn_move;
    self->doubtful = self->doubtful < 0 ? index : self->doubtful;
  }

  return TRUE;
}

int
mallette_chess_script_play (ChessScript *self, const Chess *start, int language, GError **error)
{
  Playing playing = { *start, language, .doubtful = -1 };
  ChessMove move = CHESS_NO_MOVE;
  int n_read = 0;

  for (; n_read < self->n_moves && find_move (&playing, self, n_read, &move, error); n_read++) {
    self->words[n_read].move = move;
    mallette_chess_apply (&playing.state, move);
  }

  if (!playing.has_small_letters || playing.doubtful < 0)
    return n_read;

  g_clear_error (error);
  mallette_fail (error, MALLETTE_ERROR_AMBIGUOUS,
                 /* Translators: %s is a move. */
                 _ ("En minuscules, « %s » peut être le coup d’un pion comme d’une pièce. Écrivez "
                    "les pièces en majuscules."),
                 self->words[playing.doubtful].text);

  return playing.doubtful;
}

int
mallette_chess_script_choose (ChessScript *self, const Chess *start, int preferred)
{
  int best = self->languages >> preferred & 1 ? preferred : __builtin_ctz (self->languages);
  guint others = self->languages & ~(1u << best);
  int furthest = others ? mallette_chess_script_play (self, start, best, NULL) : 0;

  MALLETTE_FOR_EACH_BIT (language, furthest < self->n_moves ? others : 0) {
    int n_read = mallette_chess_script_play (self, start, language, NULL);

    if (n_read > furthest) {
      furthest = n_read;
      best = language;
    }
  }

  return best;
}
