#pragma once

#include "core/mallette-plugin.h"
#include "position.h"

typedef enum {
  MORRIS_PLAYING,
  MORRIS_TOO_FEW,
  MORRIS_BLOCKED,
  MORRIS_REPEATED,
  MORRIS_TOO_QUIET,
} MorrisEnd;

/* It starts with its position, so a state can be read as one. */
typedef struct
{
  MorrisPosition position;
  MorrisEnd end;
  guint64 history[MORRIS_QUIET_LIMIT + 1]; /* the boards since the quiet count was 0 */
} Morris;

extern const char morris_point_names[MORRIS_N_POINTS][3];
extern const MalletteRules morris_rules;
extern const MalletteEditor morris_editor;
extern const MalletteHelpBlock morris_help[];
extern const MalletteLesson morris_lesson;

MalletteMove morris_choose (MalletteThought *thought);
MalletteUnit morris_judge (MalletteThought *thought, double *chances);

/* With three men a side and none in hand: the turns that the game lasts with best play, or 0 if it
 * is drawn. The seat to move wins if they are odd. The quiet count is ignored. */
int morris_look_up_ending (const MorrisPosition *position);

char *morris_describe (const MalletteTelling *telling);
char *morris_explain_result (gconstpointer state, const char *const *names);
char *morris_standing (gconstpointer state, int seat);
const char *morris_refusal (gconstpointer state, MalletteMove move);
char *morris_reason (gconstpointer state, MalletteMove move);
char *morris_sketch (gconstpointer state);

char *morris_notate (gconstpointer state, MalletteMove move);
char *morris_write_position (gconstpointer state);
/* Reads a position that play could go on from. */
gboolean morris_read_men (MorrisPosition *self, const char *text, GError **error);

/* The points that the lesson speaks of. */
enum {
  MORRIS_D1 = 1,
  MORRIS_G1 = 2,
  MORRIS_D2 = 9,
  MORRIS_B6 = 14,
};

/* The view's targets. */
#define MORRIS_TARGET_POINT(point) (1 + (point))
#define MORRIS_TARGET_HAND(seat) (1 + MORRIS_N_POINTS + (seat))

GType morris_view_get_type (void);
