/* The classic rules, which five games follow with the differences of their DraughtsVariant. */

#pragma once

#include "generator.h"

#define DRAUGHTS_QUIET_LIMIT 50
#define DRAUGHTS_SLOW_QUIET_LIMIT 80

typedef enum {
  DRAUGHTS_TURN,
  DRAUGHTS_JUDGING, /* the mover may huff the piece that has just failed to capture */
  DRAUGHTS_REDOING, /* the mover has been told to capture */
} DraughtsPhase;

typedef struct
{
  DraughtsTable table;
  DraughtsPosition offence; /* the position in which a capture was overlooked */
  guint64 culprits;         /* where the pieces that had it stand, until the next move */
  DraughtsPhase phase;
  /* For so many turns yet no draw is called: real players have played on without claiming one. */
  int unclaimed;
  /* Turns begun with a lone king against at most two pieces; three; three, off its diagonal. */
  guint16 small_turns[3];
  guint64 history[DRAUGHTS_SLOW_QUIET_LIMIT + 1]; /* hashes since the quiet count was 0 */
} Draughts;

static inline int
draughts_quiet_limit (const DraughtsBoard *board)
{
  return board->variant.slow_draws ? DRAUGHTS_SLOW_QUIET_LIMIT : DRAUGHTS_QUIET_LIMIT;
}

/* Counts the turn that begins in @position, and returns whether a lone king has held out. */
gboolean mallette_draughts_count_small_turn (const DraughtsBoard *board,
                                             const DraughtsPosition *position,
                                             guint16 *small_turns);

void mallette_draughts_setup (Draughts *self, const DraughtsVariant *variant);

int mallette_draughts_list_moves (gconstpointer state, MalletteMove *moves);
void mallette_draughts_apply (gpointer state, MalletteMove move);
gboolean mallette_draughts_continues_turn (gconstpointer state);
void mallette_draughts_write_move (gconstpointer state, MalletteMove move, char *text);
gboolean mallette_draughts_read_position (gpointer state, const char *text, GError **error);
guint64 mallette_draughts_perft (gconstpointer state, int depth);

char *mallette_draughts_describe (const MalletteTelling *telling);
char *mallette_draughts_explain_result (gconstpointer state, const char *const *names);
char *mallette_draughts_reason (gconstpointer state, MalletteMove move);
char *mallette_draughts_notate (gconstpointer state, MalletteMove move);
const char *mallette_draughts_refusal (gconstpointer state, MalletteMove move);

/* Every hook but setup(). */
#define DRAUGHTS_CLASSIC_HOOKS                                                                     \
  DRAUGHTS_TABLE_HOOKS,                                                                            \
    .state_size = sizeof (Draughts), .list_moves = mallette_draughts_list_moves,                   \
    .apply = mallette_draughts_apply, .write_move = mallette_draughts_write_move,                  \
    .describe = mallette_draughts_describe, .explain_result = mallette_draughts_explain_result,    \
    .standing = mallette_draughts_count_pieces, .refusal = mallette_draughts_refusal,              \
    .reason = mallette_draughts_reason, .notate = mallette_draughts_notate,                        \
    .read_position = mallette_draughts_read_position, .perft = mallette_draughts_perft,            \
    .continues_turn = mallette_draughts_continues_turn

/* The computer player. */
MalletteMove mallette_draughts_choose (MalletteThought *thought);
MalletteUnit mallette_draughts_judge (MalletteThought *thought, double *values);
