/* Wolf and sheep. The wolf, in the first seat, is placed and then steps along any diagonal; the
 * sheep only go up. */

#include "wolf.h"

static const DraughtsVariant variant = { .black_starts = TRUE,
                                         .first_seat_on_top = TRUE,
                                         .no_kings = TRUE,
                                         .keeps_men = TRUE };

static void
begin_turn (DraughtsTable *self)
{
  const DraughtsPosition *position = &self->position;
  guint64 wolf = position->pieces[WOLF], sheep = position->pieces[SHEEP];
  guint64 reach = position->mover == WOLF ? draughts_around (wolf)
                                          : draughts_forward (sheep, FALSE);

  if (!wolf)
    return;

  if (draughts_rank (__builtin_ctzll (sheep)) >= draughts_rank (__builtin_ctzll (wolf)))
    mallette_draughts_finish (self, DRAUGHTS_ARRIVED, WOLF);
  else if (!(reach & draughts_empty (&self->board, position)))
    mallette_draughts_finish (self, DRAUGHTS_BLOCKED, !position->mover);
}

static void
setup (gpointer state, const MalletteSetup *options)
{
  DraughtsTable *self = state;

  mallette_draughts_lay_out (self, &variant);
  self->position = (DraughtsPosition){ .pieces[SHEEP] = self->board.far_rank[1] };
}

static gboolean
read_position (gpointer state, const char *text, GError **error)
{
  DraughtsTable *self = state;
  const DraughtsPosition *position = &self->position;

  if (!mallette_draughts_read_fen (self, text, error))
    return FALSE;
  if (draughts_count (position->pieces[SHEEP]) != N_SHEEP ||
      draughts_count (position->pieces[WOLF]) > 1 ||
      (!position->pieces[WOLF] && position->mover != WOLF))
    return mallette_fail (error, MALLETTE_ERROR_MALFORMED, "%s",
                          _ ("Il faut quatre moutons blancs et un seul loup noir."));

  begin_turn (self);

  return TRUE;
}

static int
list_moves (gconstpointer state, MalletteMove *moves)
{
  const DraughtsTable *self = state;
  int count = 0;

  if (self->position.pieces[WOLF])
    return draughts_list_steps (&self->board, &self->position, self->position.mover == WOLF ? 4 : 2,
                                moves);

  MALLETTE_FOR_EACH_BIT (square, draughts_empty (&self->board, &self->position))
    moves[count++] = DRAUGHTS_WORD (DRAUGHTS_PLACE, square);

  return count;
}

static void
apply (gpointer state, MalletteMove move)
{
  DraughtsTable *self = state;

  if (DRAUGHTS_KIND (move) == DRAUGHTS_PLACE)
    self->position.pieces[WOLF] = DRAUGHTS_BIT (DRAUGHTS_TO (move));
  draughts_carry (&self->position, move);
  begin_turn (self);
}

static char *
describe (const MalletteTelling *telling)
{
  const DraughtsTable *self = telling->before;
  const char *name = telling->names[telling->actor];
  DraughtsName from = mallette_draughts_name (&self->board, DRAUGHTS_FROM (telling->move));
  DraughtsName to = mallette_draughts_name (&self->board, DRAUGHTS_TO (telling->move));

  if (DRAUGHTS_KIND (telling->move) == DRAUGHTS_PLACE)
    /* Translators: a player, then a square. */
    return g_strdup_printf (_ ("%s lâche le loup en %s."), name, to.text);
  if (telling->actor == WOLF)
    /* Translators: a player, then two squares. */
    return g_strdup_printf (_ ("%s fait rôder le loup de %s en %s."), name, from.text, to.text);

  /* Translators: a player, then two squares. */
  return g_strdup_printf (_ ("%s avance un mouton de %s en %s."), name, from.text, to.text);
}

static char *
explain_result (gconstpointer state, const char *const *names)
{
  const DraughtsTable *self = state;

  if (self->end == DRAUGHTS_ARRIVED)
    return g_strdup (_ ("Le loup est passé : aucun mouton ne peut plus lui barrer la route."));

  return g_strdup (self->winner == SHEEP
                     ? _ ("Le loup est enfermé.")
                     : _ ("Les moutons ne peuvent plus avancer, et le loup court toujours."));
}

static char *
standing (gconstpointer state, int seat)
{
  return g_strdup (seat == WOLF ? _ ("Loup") : _ ("Moutons"));
}

static const char *
refusal (gconstpointer state, MalletteMove move)
{
  const DraughtsTable *self = state;
  const char *text = mallette_draughts_refuse_squares (self, move);

  if (!self->position.pieces[WOLF])
    return _ ("Posez le loup sur une case libre.");
  if (text)
    return text;
  if (self->position.mover == SHEEP &&
      draughts_rank (DRAUGHTS_TO (move)) < draughts_rank (DRAUGHTS_FROM (move)))
    return _ ("Un mouton ne recule jamais.");

  return _ ("On ne fait qu’un pas en diagonale, sans jamais sauter.");
}

static char *
reason (gconstpointer state, MalletteMove move)
{
  gboolean wins = wolf_move_wins (state, move);

  if (mallette_draughts_actor (state) == WOLF)
    return g_strdup (wins ? _ ("D’ici, le loup peut passer quoi que fassent les moutons.") : NULL);

  return g_strdup (
    wins ? _ ("Ce pas garde la barrière fermée : le loup ne peut pas forcer le passage.")
         : _ ("Après ce pas, le loup peut passer s’il joue sans faute."));
}

const MalletteRules draughts_rules = {
  DRAUGHTS_TABLE_HOOKS,
  .state_size = sizeof (DraughtsTable),
  .setup = setup,
  .list_moves = list_moves,
  .apply = apply,
  .write_move = mallette_draughts_write_step,
  .describe = describe,
  .explain_result = explain_result,
  .standing = standing,
  .refusal = refusal,
  .reason = reason,
  .notate = mallette_draughts_notate_step,
  .read_position = read_position,
};
