/* The texts that all nine games share. */

#include "board.h"

char *
mallette_draughts_notate_step (gconstpointer state, MalletteMove move)
{
  const DraughtsTable *self = state;
  DraughtsName from = mallette_draughts_name (&self->board, DRAUGHTS_FROM (move));

  switch (DRAUGHTS_KIND (move)) {
  case DRAUGHTS_PASS:
    /* Translators: this and the next three stand in the move list, in place of a move. */
    return g_strdup (_ ("passe"));
  case DRAUGHTS_HUFF:
    /* Translators: in the move list, the piece on a square is huffed. */
    return g_strdup_printf (_ ("souffle %s"), from.text);
  case DRAUGHTS_REDO:
    return g_strdup (_ ("fait rejouer"));
  case DRAUGHTS_ACCEPT:
    return g_strdup (_ ("accepte"));
  case DRAUGHTS_PLACE:
    return g_strdup (from.text);
  default:
    return g_strdup_printf ("%s%c%s", from.text, DRAUGHTS_TAKEN (move) ? 'x' : '-',
                            mallette_draughts_name (&self->board, DRAUGHTS_TO (move)).text);
  }
}

char *
mallette_draughts_count_pieces (gconstpointer state, int seat)
{
  const DraughtsPosition *position = &((const DraughtsTable *) state)->position;
  int n_kings = draughts_count (position->pieces[seat] & position->kings);
  int n_men = draughts_count (position->pieces[seat]) - n_kings;
  GString *text = g_string_new (NULL);

  if (n_men > 0 || n_kings == 0)
    g_string_printf (text, g_dngettext (GETTEXT_PACKAGE, "%d pion", "%d pions", n_men), n_men);
  if (n_men > 0 && n_kings > 0)
    g_string_append (text, ", ");
  if (n_kings > 0)
    g_string_append_printf (text, g_dngettext (GETTEXT_PACKAGE, "%d dame", "%d dames", n_kings),
                            n_kings);

  return g_string_free (text, FALSE);
}

static char
sketch_square (const DraughtsTable *self, int square)
{
  const DraughtsPosition *position = &self->position;

  if (square < 0)
    return ' ';

  for (int seat = 0; seat < 2; seat++) {
    if (position->pieces[seat] >> square & 1)
      return (position->kings >> square & 1 ? "OX" : "ox")[draughts_is_black (&self->board, seat)];
  }

  return '.';
}

char *
mallette_draughts_sketch (gconstpointer state)
{
  const DraughtsTable *self = state;
  GString *text = g_string_new (NULL);

  for (int rank = self->board.size - 1; rank >= 0; rank--) {
    g_string_append_printf (text, "%2d", rank + 1);
    for (int file = 0; file < self->board.size; file++)
      g_string_append_printf (
        text, " %c", sketch_square (self, mallette_draughts_square_at (&self->board, file, rank)));
    g_string_append_c (text, '\n');
  }

  g_string_append (text, "  ");
  for (int file = 0; file < self->board.size; file++)
    g_string_append_printf (text, " %c", 'a' + file);

  return g_string_free (text, FALSE);
}

const char *
mallette_draughts_refuse_squares (const DraughtsTable *self, MalletteMove move)
{
  const DraughtsPosition *position = &self->position;

  if (!(position->pieces[position->mover] >> DRAUGHTS_FROM (move) & 1))
    return _ ("Choisissez d’abord une de vos pièces.");
  if (DRAUGHTS_FROM (move) == DRAUGHTS_TO (move))
    return _ ("Cette pièce est bloquée.");
  if (!(draughts_empty (&self->board, position) >> DRAUGHTS_TO (move) & 1))
    return _ ("Cette case est occupée : on ne s’arrête que sur une case libre.");

  return NULL;
}

char *
mallette_draughts_explain_no_move (const DraughtsTable *self, const char *name)
{
  if (self->end == DRAUGHTS_NO_PIECES)
    /* Translators: %s is a player. */
    return g_strdup_printf (_ ("%s n’a plus aucune pièce."), name);

  /* Translators: %s is a player. */
  return g_strdup_printf (_ ("%s ne peut plus bouger aucune pièce."), name);
}
