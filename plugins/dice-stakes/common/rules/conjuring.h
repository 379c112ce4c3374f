/* Conjuring tricks: each seat in turn is the magician, who is told one number about dice that it
 * has not seen, and scores for the right answer. */

#pragma once

#include "stakes.h"

typedef struct
{
  MalletteDice dice;
  guint8 n_rounds;
  guint8 secret[MALLETTE_DICE_MAX_DICE];
  guint8 told; /* 0 before the first throw */
  guint8 answers[2];
  guint8 shown; /* the answer is given, and the dice lie open until the next throw */
  guint8 right;
} MalletteStakesTrick;

/* Hides the throw that has fallen; the magician is @told a number. */
void mallette_stakes_trick_hide (MalletteStakesTrick *self, int told);
/* Shows the dice, and ends the turn. */
void mallette_stakes_trick_show (MalletteStakesTrick *self, gboolean right);
void mallette_stakes_trick_tell_verdict (const MalletteTelling *telling, GString *text);

/* Hooks of MalletteRules. imagine() fills at random; the game then makes the secret agree. */
void mallette_stakes_trick_observe (gpointer state, int seat);
MalletteMove mallette_stakes_trick_observe_move (gconstpointer state, MalletteMove move, int seat);
void mallette_stakes_trick_imagine (MalletteStakesTrick *self, MalletteRandom *random);
char *mallette_stakes_trick_standing (gconstpointer state, int seat);

/* A judge(), given the one right move. */
MalletteUnit
mallette_stakes_trick_judge (const MalletteThought *thought, MalletteMove right, double *values);

#define MALLETTE_STAKES_TRICK_ENDING                                                               \
  N_ ("Chaque bonne réponse vaut un point, et il en faut au moins un pour gagner.")
