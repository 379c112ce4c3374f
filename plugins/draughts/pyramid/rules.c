/* Pyramid: a race across the board, forwards only, hopping over men of either side. White starts
 * at the top. */

#include "pyramid.h"

static const DraughtsVariant variant = { .first_seat_on_top = TRUE,
                                         .no_kings = TRUE,
                                         .keeps_men = TRUE };
static const DraughtsCourse course = { { -DRAUGHTS_UP_RIGHT, -DRAUGHTS_UP_LEFT },
                                       .hops_over_friends = TRUE };

static void
begin_turn (DraughtsRace *self)
{
  if (mallette_draughts_race_is_jammed (self))
    mallette_draughts_finish_on_count (&self->table, DRAUGHTS_BLOCKED,
                                       mallette_draughts_race_count_arrived (self, 0),
                                       mallette_draughts_race_count_arrived (self, 1));
}

static void
setup (gpointer state, const MalletteSetup *options)
{
  mallette_draughts_race_setup (state, &variant, &course,
                                "W:Wb8,d8,f8,h8,c7,e7,g7,d6,f6,e5:Ba1,c1,e1,g1,b2,d2,f2,c3,e3,d4");
}

static gboolean
read_position (gpointer state, const char *text, GError **error)
{
  if (!mallette_draughts_read_fen (state, text, error))
    return FALSE;

  begin_turn (state);

  return TRUE;
}

static void
apply (gpointer state, MalletteMove move)
{
  DraughtsRace *self = state;

  draughts_carry (&self->table.position, move);
  begin_turn (self);
}

static char *
explain_result (gconstpointer state, const char *const *names)
{
  const DraughtsTable *table = state;

  if (table->end == DRAUGHTS_ARRIVED)
    /* Translators: %s is a player. */
    return g_strdup_printf (_ ("%s a rebâti sa pyramide tout entière."), names[table->winner]);

  /* Translators: a number and a player, twice. */
  return g_strdup_printf (
    _ ("Plus personne ne peut jouer. Pions en place : %d pour %s, %d pour %s."),
    mallette_draughts_race_count_arrived (state, 0), names[0],
    mallette_draughts_race_count_arrived (state, 1), names[1]);
}

static const char *
refusal (gconstpointer state, MalletteMove move)
{
  const DraughtsTable *table = state;
  const char *text = mallette_draughts_refuse_squares (table, move);
  int climb = draughts_rank (DRAUGHTS_TO (move)) - draughts_rank (DRAUGHTS_FROM (move));

  if (text)
    return text;
  if (table->position.mover ? climb < 0 : climb > 0)
    return _ ("Un pion ne recule jamais.");

  return _ ("Un pion avance d’une case en diagonale, ou saute des pions voisins, un par un.");
}

const MalletteRules draughts_rules = {
  DRAUGHTS_RACE_HOOKS,
  .setup = setup,
  .apply = apply,
  .explain_result = explain_result,
  .refusal = refusal,
  .read_position = read_position,
  .evaluate = pyramid_evaluate,
};
