/* Moves and results in sentences. */

#include "game.h"

static const struct
{
  const char *by_side[2];
  const char *object;
  const char *means;
} kinds[] = {
  /* Translators: each piece has a name for each side, then a form that is the object of a verb
   * ("plays the pawn", "takes the pawn"), then one that says what a capture is made with. */
  [CHESS_PAWN] = { { N_ ("pion blanc"), N_ ("pion noir") }, N_ ("le pion"), N_ ("avec un pion") },
  [CHESS_KNIGHT] = { { N_ ("cavalier blanc"), N_ ("cavalier noir") },
                     N_ ("le cavalier"),
                     N_ ("avec le cavalier") },
  [CHESS_BISHOP] = { { N_ ("fou blanc"), N_ ("fou noir") }, N_ ("le fou"), N_ ("avec le fou") },
  [CHESS_ROOK] = { { N_ ("tour blanche"), N_ ("tour noire") },
                   N_ ("la tour"),
                   N_ ("avec la tour") },
  [CHESS_QUEEN] = { { N_ ("dame blanche"), N_ ("dame noire") },
                    N_ ("la dame"),
                    N_ ("avec la dame") },
  [CHESS_KING] = { { N_ ("roi blanc"), N_ ("roi noir") }, N_ ("le roi"), N_ ("avec le roi") },
  [CHESS_CENTAUR] = { { NULL, N_ ("maharadjah") },
                      N_ ("le maharadjah"),
                      N_ ("avec le maharadjah") },
};

static const char *const promotions[] = {
  [CHESS_KNIGHT] = N_ ("Le pion devient un cavalier."),
  [CHESS_BISHOP] = N_ ("Le pion devient un fou."),
  [CHESS_ROOK] = N_ ("Le pion devient une tour."),
  [CHESS_QUEEN] = N_ ("Le pion devient une dame."),
  [CHESS_KING] = N_ ("Le pion devient un roi."),
};

#define WORDS(kind) kinds[MIN (kind, CHESS_CENTAUR)]

const char *
mallette_chess_name_piece (int piece)
{
  return _ (WORDS (CHESS_KIND (piece)).by_side[CHESS_SIDE (piece)]);
}

const char *
mallette_chess_name_object (ChessKind kind)
{
  return _ (WORDS (kind).object);
}

static void
describe_move (GString *text, const Chess *self, ChessMove move, const char *name)
{
  const ChessBoard *board = &self->board;
  const char *from = CHESS_SQUARE_NAME (CHESS_FROM (move)),
             *to = CHESS_SQUARE_NAME (CHESS_TO (move));
  int kind = chess_mover (board, move), victim = chess_victim (board, move);

  if (move == CHESS_PASS)
    /* Translators: %s is a player. */
    mallette_add_sentence (text, _ ("%s ne peut pas bouger et passe."), name);
  else if (CHESS_IS_PLACING (move))
    /* Translators: a player, a piece ("le pion") and a square. */
    mallette_add_sentence (text, _ ("%s pose %s en %s."), name,
                           _ (WORDS (CHESS_KIND (self->held)).object), to);
  else if (chess_is_castling (board, move))
    /* Translators: %s is a player. */
    mallette_add_sentence (
      text, *to == 'g' ? _ ("%s fait le petit roque.") : _ ("%s fait le grand roque."), name);
  else if (chess_victim_square (board, move) != CHESS_TO (move))
    /* Translators: a player and two squares. */
    mallette_add_sentence (text, _ ("%s prend en passant, de %s en %s."), name, from, to);
  else if (victim)
    /* Translators: a player, a piece ("le pion"), a square, and a means ("avec la tour"). */
    mallette_add_sentence (text, _ ("%s prend %s en %s %s."), name, _ (WORDS (victim).object), to,
                           _ (WORDS (kind).means));
  else
    /* Translators: a player, a piece ("le pion") and two squares. */
    mallette_add_sentence (text, _ ("%s joue %s de %s en %s."), name, _ (WORDS (kind).object), from,
                           to);

  if (move != CHESS_PASS && CHESS_PROMOTION (move))
    mallette_add_sentence (text, "%s", _ (promotions[CHESS_PROMOTION (move)]));
}

char *
mallette_chess_describe (const MalletteTelling *telling)
{
  const Chess *before = telling->before, *after = telling->after;
  GString *text = g_string_new (NULL);

  describe_move (text, before, telling->move, telling->names[telling->actor]);
  if ((before->board.laws & CHESS_LAW_PUT_BACK) && !after->held &&
      chess_victim (&before->board, telling->move))
    mallette_add_sentence (text, "%s", _ ("Faute de case permise, la pièce prise quitte le jeu."));

  if (after->outcome == CHESS_CHECKMATE)
    mallette_add_sentence (text, "%s", _ ("Échec et mat !"));
  else if (!after->held && mallette_chess_board_in_check (&after->board, after->board.side))
    mallette_add_sentence (text, "%s", _ ("Échec !"));

  return g_string_free (text, FALSE);
}

char *
mallette_chess_explain_result (gconstpointer state, const char *const *names)
{
  const Chess *self = state;
  const char *name = names[self->board.side];

  switch (self->outcome) {
  case CHESS_CHECKMATE:
    /* Translators: %s is the player who lost. */
    return g_strdup_printf (_ ("Échec et mat : %s n’a plus aucune parade."), name);
  case CHESS_GIVEN_AWAY:
    /* Translators: %s is the player who won. */
    return g_strdup_printf (self->board.sets[self->board.side]
                              ? _ ("%s ne peut plus bouger.")
                              : _ ("%s a donné toutes ses pièces."),
                            name);
  case CHESS_STALEMATE:
    if (self->board.laws & CHESS_LAW_NO_CHECK)
      return g_strdup (_ ("Aucun des deux camps ne peut plus bouger."));
    /* Translators: %s is a player. */
    return g_strdup_printf (_ ("Pat : %s n’est pas en échec, mais n’a aucun coup permis."), name);
  case CHESS_DEAD_POSITION:
    return g_strdup (self->board.laws & CHESS_LAW_NO_CHECK
                       ? _ ("Les derniers fous ne peuvent jamais se rencontrer.")
                       : _ ("Il ne reste pas assez de pièces pour mater."));
  case CHESS_REPETITION:
    return g_strdup (self->laws.fivefold ? _ ("La même position s’est présentée cinq fois.")
                                         : _ ("La même position s’est présentée trois fois."));
  case CHESS_CLOCK_RUN_OUT:
    return g_strdup (self->laws.fivefold
                       ? _ ("Chacun a joué soixante-quinze coups sans prise ni coup de pion.")
                       : _ ("Chacun a joué cinquante coups sans prise ni coup de pion."));
  default:
    return g_strdup (_ ("Chacun a joué cent cinquante coups sans mater."));
  }
}

char *
mallette_chess_standing (gconstpointer state, int seat)
{
  const Chess *self = state;
  int n_pieces = __builtin_popcountll (self->board.sets[seat]) +
                 (self->held && CHESS_SIDE (self->held) == seat);

  if (!self->held && mallette_chess_board_in_check (&self->board, seat))
    return g_strdup (self->outcome == CHESS_CHECKMATE ? _ ("mat") : _ ("en échec"));

  return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%d pièce", "%d pièces", n_pieces),
                          n_pieces);
}
