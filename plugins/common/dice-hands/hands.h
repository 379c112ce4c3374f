/* Hands of up to five dice, for the games in which some are kept and the others thrown again. */

#pragma once

#include <glib.h>

/* Dice in no order: four bits count each face, so that hands add up. */
typedef guint32 MalletteYamHand;

#define MALLETTE_YAM_DIE(face) ((MalletteYamHand) 1 << 4 * ((face) -1))
#define MALLETTE_YAM_COUNT(hand, face) ((int) ((hand) >> 4 * ((face) -1) & 0xf))

#define MALLETTE_YAM_MAX_PARTS 32
#define MALLETTE_YAM_HAND_TEXT_SIZE 10

int mallette_yam_hand_sum (MalletteYamHand hand);

/* Lists the different parts of @hand, from the empty one to the whole, and returns their number. */
int mallette_yam_list_parts (MalletteYamHand hand, MalletteYamHand *parts);

/* Writes the faces into @text in rising order, with @gap between them unless it is 0. */
const char *mallette_yam_spell_hand (MalletteYamHand hand, char gap, char *text);

/* Hands of up to four dice come first, by size; then those of five. */
#define MALLETTE_YAM_N_KEEPS 210
#define MALLETTE_YAM_N_HANDS 462

typedef struct
{
  MalletteYamHand hands[MALLETTE_YAM_N_HANDS];
  guint8 sizes[MALLETTE_YAM_N_HANDS];
  guint16 with[MALLETTE_YAM_N_KEEPS][6]; /* the hand with one more die of each face */
  guint16 without[MALLETTE_YAM_N_HANDS]
                 [5]; /* with one die less; ends early with MALLETTE_YAM_N_HANDS */
} MalletteYamHands;

const MalletteYamHands *mallette_yam_get_hands (void);
int mallette_yam_find_hand (MalletteYamHand hand);
