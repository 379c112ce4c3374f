/* Walls: men step along any diagonal, and a man with only enemies round it is removed. A move
 * holds only its two squares. */

#include "walls.h"

static const DraughtsVariant variant = { .no_kings = TRUE };

static void
begin_turn (DraughtsTable *self)
{
  const DraughtsPosition *position = &self->position;
  guint64 men = position->pieces[position->mover];

  if (!(draughts_around (men) & draughts_empty (&self->board, position)))
    mallette_draughts_finish (self, men ? DRAUGHTS_BLOCKED : DRAUGHTS_NO_PIECES, !position->mover);
  else if (position->quiet >= WALLS_QUIET_LIMIT)
    mallette_draughts_finish_on_count (self, DRAUGHTS_TOO_QUIET,
                                       draughts_count (position->pieces[0]),
                                       draughts_count (position->pieces[1]));
}

static void
setup (gpointer state, const MalletteSetup *options)
{
  mallette_draughts_lay_out (state, &variant);
}

static gboolean
read_position (gpointer state, const char *text, GError **error)
{
  if (!mallette_draughts_read_fen (state, text, error))
    return FALSE;

  begin_turn (state);

  return TRUE;
}

static int
list_moves (gconstpointer state, MalletteMove *moves)
{
  const DraughtsTable *self = state;

  return draughts_list_steps (&self->board, &self->position, 4, moves);
}

static guint64
find_victims (const DraughtsTable *self, MalletteMove move)
{
  DraughtsPosition next = self->position;

  draughts_carry (&next, move);

  return walls_find_enclosed (&self->board, next.pieces[next.mover], next.pieces[!next.mover]);
}

static void
apply (gpointer state, MalletteMove move)
{
  DraughtsTable *self = state;
  DraughtsPosition *position = &self->position;
  guint64 victims = find_victims (self, move);

  draughts_carry (position, move);
  position->pieces[position->mover] ^= victims;
  position->quiet = victims ? 0 : position->quiet + 1;
  begin_turn (self);
}

static char *
describe (const MalletteTelling *telling)
{
  const DraughtsTable *before = telling->before, *after = telling->after;
  GString *text = g_string_new (NULL);

  /* Translators: a player, then two squares. */
  mallette_add_sentence (
    text, _ ("%s va de %s en %s."), telling->names[telling->actor],
    mallette_draughts_name (&before->board, DRAUGHTS_FROM (telling->move)).text,
    mallette_draughts_name (&before->board, DRAUGHTS_TO (telling->move)).text);
  MALLETTE_FOR_EACH_BIT (square, find_victims (before, telling->move))
    /* Translators: %s is a square. */
    mallette_add_sentence (text, _ ("Le pion %s est emmuré !"),
                           mallette_draughts_name (&before->board, square).text);
  if (after->position.quiet == WALLS_QUIET_LIMIT - 10)
    mallette_add_sentence (text, "%s",
                           _ ("Encore cinq coups chacun sans prise, et l’on comptera les pions."));

  return g_string_free (text, FALSE);
}

static char *
explain_result (gconstpointer state, const char *const *names)
{
  const DraughtsTable *self = state;

  if (self->end != DRAUGHTS_TOO_QUIET)
    return mallette_draughts_explain_no_move (self, names[!self->winner]);

  /* Translators: a number and a player, twice. */
  return g_strdup_printf (
    _ ("Chacun a joué trente coups sans prise. Pions restants : %d pour %s, %d pour %s."),
    draughts_count (self->position.pieces[0]), names[0], draughts_count (self->position.pieces[1]),
    names[1]);
}

static const char *
refusal (gconstpointer state, MalletteMove move)
{
  const char *text = mallette_draughts_refuse_squares (state, move);

  return text ? text : _ ("Un pion fait un seul pas en diagonale, sans jamais sauter.");
}

static char *
reason (gconstpointer state, MalletteMove move)
{
  const DraughtsTable *self = state;
  guint64 from = DRAUGHTS_BIT (DRAUGHTS_FROM (move)), to = DRAUGHTS_BIT (DRAUGHTS_TO (move));
  guint64 friends = self->position.pieces[self->position.mover] ^ from;

  if (find_victims (self, move))
    return g_strdup (_ ("Ce coup emmure un pion adverse."));
  if (!(draughts_around (from) & friends) && (draughts_around (to) & friends))
    return g_strdup (_ ("Ce coup ramène un pion isolé auprès des siens."));

  return NULL;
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
  .standing = mallette_draughts_count_pieces,
  .refusal = refusal,
  .reason = reason,
  .notate = mallette_draughts_notate_step,
  .read_position = read_position,
  .evaluate = walls_evaluate,
};
