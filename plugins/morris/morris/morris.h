#pragma once

#include "core/mallette-plugin.h"

#define MORRIS_N_POINTS 24
#define MORRIS_N_LINES 16
#define MORRIS_N_MEN 9
#define MORRIS_QUIET_LIMIT 100

/* A move takes a man from one place to another: from the hand to place it, off to remove it. */
#define MORRIS_HAND 24
#define MORRIS_OFF 25
#define MORRIS_MOVE(from, to) ((MalletteMove) ((from) << 8 | (to)))
#define MORRIS_FROM(move) ((int) ((move) >> 8))
#define MORRIS_TO(move) ((int) ((move) &0xff))

typedef enum {
  MORRIS_PLAYING,
  MORRIS_TOO_FEW,
  MORRIS_BLOCKED,
  MORRIS_REPEATED,
  MORRIS_TOO_QUIET,
} MorrisEnd;

typedef struct
{
  guint32 men[2]; /* a bit for each point */
  guint8 in_hand[2];
  guint8 mover;
  guint8 taking; /* the mover has closed a mill and must remove a man */
  guint8 standard;
  guint8 end; /* a MorrisEnd */
  guint8 quiet;
  guint64 history[MORRIS_QUIET_LIMIT + 1]; /* the boards since the quiet count was 0 */
} Morris;

extern const char morris_point_names[MORRIS_N_POINTS][3];
extern const guint32 morris_lines[MORRIS_N_LINES];
extern const guint32 morris_neighbours[MORRIS_N_POINTS];
extern const MalletteRules morris_rules;
extern const MalletteHelpBlock morris_help[];
extern const MalletteLesson morris_lesson;

/* Those of @men that stand in a mill. */
guint32 morris_mills (guint32 men);

int morris_evaluate (gconstpointer state, int seat);

char *morris_describe (const MalletteTelling *telling);
char *morris_explain_result (gconstpointer state, const char *const *names);
char *morris_standing (gconstpointer state, int seat);
const char *morris_refusal (gconstpointer state, MalletteMove move);
char *morris_reason (gconstpointer state, MalletteMove move);
char *morris_sketch (gconstpointer state);

/* The view's targets. */
#define MORRIS_TARGET_POINT(point) (1 + (point))
#define MORRIS_TARGET_HAND(seat) (1 + MORRIS_N_POINTS + (seat))

GType morris_view_get_type (void);
