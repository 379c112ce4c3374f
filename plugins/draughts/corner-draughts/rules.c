/* Corner draughts: a race from a1 to h8, forwards or sideways, hopping over the other side. */

#include "corner.h"

#define IDLE_LIMIT 20

static const DraughtsVariant variant = { .no_kings = TRUE, .keeps_men = TRUE };
static const DraughtsCourse course = { { DRAUGHTS_UP_RIGHT, DRAUGHTS_UP_LEFT, -DRAUGHTS_UP_LEFT } };

int
corner_sum_rows (const DraughtsTable *table, int seat)
{
  int sum = 0;

  MALLETTE_FOR_EACH_BIT (square, table->position.pieces[seat])
    sum += corner_row (&table->board, seat, square);

  return sum;
}

static void
begin_turn (DraughtsRace *self)
{
  DraughtsTable *table = &self->table;
  gboolean jammed = mallette_draughts_race_is_jammed (self);

  if (table->end == DRAUGHTS_PLAYING && (jammed || table->position.quiet >= IDLE_LIMIT))
    mallette_draughts_finish_on_count (table, jammed ? DRAUGHTS_BLOCKED : DRAUGHTS_TOO_QUIET,
                                       corner_sum_rows (table, 0), corner_sum_rows (table, 1));
}

static void
setup (gpointer state, const MalletteSetup *options)
{
  mallette_draughts_race_setup (state, &variant, &course,
                                "W:Wa1,a3,b2,c1,a5,b4,c3,d2,e1:Bh8,f8,g7,h6,d8,e7,f6,g5,h4");
}

static gboolean
read_position (gpointer state, const char *text, GError **error)
{
  if (!mallette_draughts_read_fen (state, text, error))
    return FALSE;

  begin_turn (state);

  return TRUE;
}

static gboolean
changes_row (const DraughtsTable *table, MalletteMove move, int sign)
{
  int mover = table->position.mover;

  return sign * (corner_row (&table->board, mover, DRAUGHTS_TO (move)) -
                 corner_row (&table->board, mover, DRAUGHTS_FROM (move))) >
         0;
}

static void
apply (gpointer state, MalletteMove move)
{
  DraughtsTable *table = state;

  table->position.quiet = changes_row (table, move, +1) ? 0 : table->position.quiet + 1;
  draughts_carry (&table->position, move);
  begin_turn (state);
}

static char *
explain_result (gconstpointer state, const char *const *names)
{
  const DraughtsTable *table = state;
  GString *text = g_string_new (NULL);

  if (table->end == DRAUGHTS_ARRIVED) {
    /* Translators: %s is a player. */
    mallette_add_sentence (text, _ ("%s a conduit ses neuf pions dans le coin opposé."),
                           names[table->winner]);
  } else {
    mallette_add_sentence (text, "%s",
                           table->end == DRAUGHTS_BLOCKED
                             ? _ ("Plus personne ne peut jouer.")
                             : _ ("Chacun a joué dix coups sans avancer."));
    /* Translators: a number and a player, twice. */
    mallette_add_sentence (text, _ ("Total des rangs atteints : %d pour %s, %d pour %s."),
                           corner_sum_rows (table, 0), names[0], corner_sum_rows (table, 1),
                           names[1]);
  }

  return g_string_free (text, FALSE);
}

static const char *
refusal (gconstpointer state, MalletteMove move)
{
  const DraughtsTable *table = state;
  const char *text = mallette_draughts_refuse_squares (table, move);
  guint64 between = draughts_around (DRAUGHTS_BIT (DRAUGHTS_FROM (move))) &
                    draughts_around (DRAUGHTS_BIT (DRAUGHTS_TO (move)));

  if (text)
    return text;
  if (changes_row (table, move, -1))
    return _ ("Un pion ne recule jamais.");
  if (draughts_count (between) == 1 && (between & table->position.pieces[table->position.mover]))
    return _ ("On ne saute pas par-dessus ses propres pièces.");

  return _ ("Un pion fait un pas en avant ou de côté, ou saute des pions adverses voisins.");
}

const MalletteRules draughts_rules = {
  DRAUGHTS_RACE_HOOKS,
  .setup = setup,
  .apply = apply,
  .explain_result = explain_result,
  .refusal = refusal,
  .read_position = read_position,
  .evaluate = corner_evaluate,
};
