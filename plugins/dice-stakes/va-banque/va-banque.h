#pragma once

#include "dice-stakes/common/rules/stakes.h"

#define BANQUE_N_DICE 5

/* A move is one of these. */
typedef enum {
  BANQUE_ADD,
  BANQUE_SUBTRACT,
  BANQUE_MULTIPLY,
  BANQUE_DIVIDE,
  BANQUE_N_SIGNS
} BanqueSign;

typedef struct
{
  MalletteDice dice;
  MalletteStakesPot pot;     /* the banker is its first seat */
  guint8 n_deals, next_deal; /* skipped ones included */
  guint8 forfeits;

  /* The deal; these stay until the first die of the next. */
  int figures[MALLETTE_DICE_MAX_SEATS];
  guint8 played, forfeited;

  /* The turn; these stay until the first die of the next. */
  int running[BANQUE_N_DICE]; /* the figure after each die */
  guint8 faces[BANQUE_N_DICE];
  guint8 signs[BANQUE_N_SIGNS];
  guint8 n_faces, n_signs;
  guint8 unused; /* signs, a bit each */
} Banque;

extern const MalletteOption banque_options[];
extern const MalletteRules banque_rules;
extern const MalletteHelpBlock banque_help[];
extern const MalletteLesson banque_lesson;

MalletteUnit banque_judge (MalletteThought *thought, double *values);
char *banque_reason (gconstpointer state, MalletteMove move);

extern const char *const banque_symbols[BANQUE_N_SIGNS];

int banque_work_out (int figure, BanqueSign sign, int face);
/* Those of the @unused signs that may go between @figure and @face. */
guint banque_filter_signs (guint unused, int figure, int face);
/* Writes "8 × 6 = 48", for the sign at @index. */
void banque_write_step (GString *text, const Banque *self, int index);

/* The view's targets. */
#define BANQUE_TARGET_SIGN(sign) (1 + (sign))
#define BANQUE_TARGET_GAP 10

GType banque_view_get_type (void);
