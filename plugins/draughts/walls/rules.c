/* Walls: men step forward, and a man whose last way ahead is closed by an enemy is removed. Under
 * rules version 1 men also step back. A move holds only its two squares. */

#include "walls.h"

#define QUIET_LIMIT 60

/* The squares to which @men of @seat could step, were they empty. */
static guint64
reach (const DraughtsTable *self, guint64 men, int seat)
{
  return self->board.variant.men_step_back ? draughts_around (men) : draughts_forward (men, seat);
}

static void
begin_turn (DraughtsTable *self)
{
  const DraughtsPosition *position = &self->position;
  guint64 men = position->pieces[position->mover];

  if (!(reach (self, men, position->mover) & draughts_empty (&self->board, position)))
    mallette_draughts_finish (self, men ? DRAUGHTS_BLOCKED : DRAUGHTS_NO_PIECES, !position->mover);
  else if (position->quiet >= QUIET_LIMIT)
    mallette_draughts_finish_on_count (self, DRAUGHTS_TOO_QUIET,
                                       draughts_count (position->pieces[0]),
                                       draughts_count (position->pieces[1]));
}

static void
setup (gpointer state, const MalletteSetup *options)
{
  mallette_draughts_lay_out (state, &(DraughtsVariant){ .no_kings = TRUE });
}

static void
setup_earlier (gpointer state, const MalletteSetup *options, int rules_version)
{
  mallette_draughts_lay_out (state, &(DraughtsVariant){ .no_kings = TRUE, .men_step_back = TRUE });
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
  int mover = self->position.mover, count = 0;

  if (self->board.variant.men_step_back)
    return draughts_list_steps (&self->board, &self->position, 4, moves);

  for (int i = DRAUGHTS_UP_LEFT; i <= DRAUGHTS_UP_RIGHT; i++)
    count = draughts_add_steps (moves, count,
                                draughts_shift (self->position.pieces[mover], mover ? -i : i) &
                                  draughts_empty (&self->board, &self->position),
                                mover ? -i : i);

  return count;
}

static guint64
find_victims (const DraughtsTable *self, MalletteMove move)
{
  DraughtsPosition next = self->position;
  int mover = next.mover;

  draughts_carry (&next, move);
  if (self->board.variant.men_step_back)
    return next.pieces[!mover] & ~draughts_around (self->board.squares & ~next.pieces[mover]);

  /* The squares in front of an enemy are those from which the mover would step onto it. */
  return next.pieces[!mover] & draughts_forward (DRAUGHTS_BIT (DRAUGHTS_TO (move)), mover) &
         ~draughts_forward (draughts_empty (&self->board, &next), mover);
}

static void
apply (gpointer state, MalletteMove move)
{
  DraughtsTable *self = state;
  DraughtsPosition *position = &self->position;
  guint64 victims = find_victims (self, move);

  draughts_carry (position, move);
  position->pieces[position->mover] ^= victims;
  position->quiet = victims || !self->board.variant.men_step_back ? 0 : position->quiet + 1;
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
  if (after->position.quiet == QUIET_LIMIT - 10)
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
  const DraughtsTable *self = state;
  const char *text = mallette_draughts_refuse_squares (state, move);
  int climb = draughts_rank (DRAUGHTS_TO (move)) - draughts_rank (DRAUGHTS_FROM (move));

  if (!text && !self->board.variant.men_step_back && (self->position.mover ? climb > 0 : climb < 0))
    return _ ("Un pion ne recule jamais.");

  return text ? text : _ ("Un pion fait un seul pas en diagonale, sans jamais sauter.");
}

static char *
reason (gconstpointer state, MalletteMove move)
{
  return find_victims (state, move) ? g_strdup (_ ("Ce coup emmure un pion adverse.")) : NULL;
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
  .setup_earlier = setup_earlier,
};
