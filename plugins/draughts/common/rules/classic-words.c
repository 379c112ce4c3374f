/* The classic games in sentences and in notation. */

#include "classic.h"

static gboolean
crowns (const DraughtsTable *table, MalletteMove move)
{
  return !(table->position.kings >> DRAUGHTS_FROM (move) & 1) &&
         (table->board.far_rank[table->position.mover] >> DRAUGHTS_TO (move) & 1);
}

static void
describe_travel (GString *text, const MalletteTelling *telling)
{
  const DraughtsTable *before = telling->before;
  const Draughts *after = telling->after;
  const char *name = telling->names[telling->actor];
  DraughtsName from = mallette_draughts_name (&before->board, DRAUGHTS_FROM (telling->move));
  DraughtsName to = mallette_draughts_name (&before->board, DRAUGHTS_TO (telling->move));
  int n_taken = draughts_count (DRAUGHTS_TAKEN (telling->move));

  if (n_taken > 1)
    /* Translators: a player, a number from 2 up, then two squares such as "c3" or "32". */
    mallette_add_sentence (text,
                           g_dngettext (GETTEXT_PACKAGE, "%s rafle %d pièce, de %s en %s !",
                                        "%s rafle %d pièces, de %s en %s !", n_taken),
                           name, n_taken, from.text, to.text);
  else if (DRAUGHTS_TAKEN (telling->move) & before->position.kings)
    /* Translators: a player, then two squares. */
    mallette_add_sentence (text, _ ("%s prend une dame en sautant de %s en %s."), name, from.text,
                           to.text);
  else if (n_taken == 1)
    /* Translators: a player, then two squares. */
    mallette_add_sentence (text, _ ("%s prend un pion en sautant de %s en %s."), name, from.text,
                           to.text);
  else if (before->position.kings >> DRAUGHTS_FROM (telling->move) & 1)
    /* Translators: a player, then two squares. */
    mallette_add_sentence (text, _ ("%s joue sa dame de %s en %s."), name, from.text, to.text);
  else
    /* Translators: a player, then two squares. */
    mallette_add_sentence (text, _ ("%s avance de %s en %s."), name, from.text, to.text);

  if (crowns (before, telling->move))
    mallette_add_sentence (text, "%s", _ ("Le pion devient dame !"));
  if (after->phase == DRAUGHTS_JUDGING)
    mallette_add_sentence (text, "%s", _ ("Il y avait pourtant une prise à faire…"));
}

char *
mallette_draughts_describe (const MalletteTelling *telling)
{
  const DraughtsTable *before = telling->before;
  const char *name = telling->names[telling->actor];
  GString *text = g_string_new (NULL);

  switch (DRAUGHTS_KIND (telling->move)) {
  case DRAUGHTS_HUFF:
    /* Translators: a player, then a square. */
    mallette_add_sentence (
      text, _ ("%s souffle la pièce en %s. Souffler n’est pas jouer !"), name,
      mallette_draughts_name (&before->board, DRAUGHTS_TO (telling->move)).text);
    break;
  case DRAUGHTS_REDO:
    /* Translators: %s is a player. */
    mallette_add_sentence (text, _ ("%s fait reprendre le coup et exige la prise."), name);
    break;
  case DRAUGHTS_ACCEPT:
    /* Translators: %s is a player. */
    mallette_add_sentence (text, _ ("%s ferme les yeux sur l’oubli."), name);
    break;
  default:
    describe_travel (text, telling);
  }

  return g_string_free (text, FALSE);
}

char *
mallette_draughts_explain_result (gconstpointer state, const char *const *names)
{
  const DraughtsTable *table = state;

  switch (table->end) {
  case DRAUGHTS_REPEATED:
    return g_strdup (_ ("La même position est revenue trois fois."));
  case DRAUGHTS_TOO_QUIET:
    /* Translators: %d is 25 or 40. */
    return g_strdup_printf (_ ("Chacun a joué %d coups sans prendre ni avancer un pion."),
                            draughts_quiet_limit (&table->board) / 2);
  case DRAUGHTS_HELD_OUT:
    return g_strdup (_ ("La dame seule a tenu le nombre de coups réglementaire."));
  default:
    return mallette_draughts_explain_no_move (
      table, names[table->board.variant.giveaway ? table->winner : !table->winner]);
  }
}

/* Whether each capture of the seat to move in @position can be answered by another. */
static gboolean
is_exchange (const DraughtsBoard *board, const DraughtsPosition *position)
{
  MalletteMove captures[DRAUGHTS_MAX_MOVES];

  for (int i = mallette_draughts_list_captures (board, position, captures) - 1; i >= 0; i--) {
    DraughtsPosition next = *position;

    draughts_play (board, &next, captures[i]);
    if (!mallette_draughts_find_jumpers (board, &next, next.mover))
      return FALSE;
  }

  return TRUE;
}

static const char *
explain_plain_move (const DraughtsTable *table, const DraughtsPosition *next, MalletteMove move)
{
  const DraughtsBoard *board = &table->board;
  int mover = table->position.mover;
  gboolean offers = mallette_draughts_find_jumpers (board, next, !mover) != 0;

  if (board->variant.giveaway)
    return offers && !board->variant.huffing ? _ ("Ce coup oblige l’adversaire à vous prendre.")
                                             : NULL;
  if (crowns (table, move))
    return _ ("Ce pion va à dame.");
  if (offers)
    return is_exchange (board, next) ? _ ("Ce coup offre une prise, mais vous reprendrez aussitôt.")
                                     : NULL;
  if (mallette_draughts_find_jumpers (board, &table->position, !mover))
    return _ ("Ce coup pare la prise qui vous menaçait.");

  return mallette_draughts_find_jumpers (board, next, mover) ? _ ("Ce coup menace de prendre.")
                                                             : NULL;
}

char *
mallette_draughts_reason (gconstpointer state, MalletteMove move)
{
  const DraughtsTable *table = state;
  Draughts after = *(const Draughts *) state;
  int n_taken = draughts_count (DRAUGHTS_TAKEN (move));

  mallette_draughts_apply (&after, move);
  if (after.table.end != DRAUGHTS_PLAYING)
    return after.table.winner == table->position.mover ? g_strdup (_ ("Ce coup gagne la partie."))
                                                       : NULL;

  if (DRAUGHTS_KIND (move) == DRAUGHTS_HUFF)
    return table->board.variant.giveaway
             ? NULL
             : g_strdup (_ ("Souffler gagne une pièce, et vous jouez quand même."));
  if (DRAUGHTS_KIND (move) == DRAUGHTS_REDO)
    return g_strdup (_ ("L’adversaire devra reprendre son coup, et faire la prise oubliée."));
  if (DRAUGHTS_KIND (move) == DRAUGHTS_ACCEPT || after.phase == DRAUGHTS_JUDGING)
    return NULL;
  if (n_taken == 0)
    return g_strdup (explain_plain_move (table, &after.table.position, move));
  if (table->board.variant.giveaway)
    return table->board.variant.huffing ? NULL : g_strdup (_ ("La prise est obligatoire."));

  return g_strdup_printf (
    g_dngettext (GETTEXT_PACKAGE, "Ce coup prend %d pièce.", "Ce coup prend %d pièces.", n_taken),
    n_taken);
}

static gboolean
shares_its_ends (gconstpointer state, MalletteMove move)
{
  MalletteMove moves[MALLETTE_MAX_MOVES];

  for (int i = mallette_draughts_list_moves (state, moves) - 1; i >= 0; i--) {
    if (moves[i] != move && DRAUGHTS_FROM (moves[i]) == DRAUGHTS_FROM (move) &&
        DRAUGHTS_TO (moves[i]) == DRAUGHTS_TO (move))
      return TRUE;
  }

  return FALSE;
}

/* As players write it: a capture gives its path only where its two ends do not tell it apart. */
char *
mallette_draughts_notate (gconstpointer state, MalletteMove move)
{
  const DraughtsTable *table = state;
  DraughtsRoute route;
  GString *text;

  if (!DRAUGHTS_TAKEN (move) || !shares_its_ends (state, move))
    return mallette_draughts_notate_step (state, move);

  route = mallette_draughts_trace (table, move);
  text = g_string_new (NULL);
  for (int i = 0; i <= route.n_legs; i++)
    g_string_append_printf (text, "%s%s", i ? "x" : "",
                            mallette_draughts_name (&table->board, route.squares[i]).text);

  return g_string_free (text, FALSE);
}
