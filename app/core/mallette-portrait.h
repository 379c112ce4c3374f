/* The pictures that seats wear: those that people choose from, then the computer's characters.
 * A portrait is a number from 1, or 0 for none. Only its word is ever stored. */

#pragma once

#include "mallette-game.h"

MALLETTE_BEGIN_EXPORTS

#define MALLETTE_N_FACES 24 /* portraits 1 to this are for people */
#define MALLETTE_N_CHARACTERS 12
#define MALLETTE_N_PORTRAITS (1 + MALLETTE_N_FACES + MALLETTE_N_CHARACTERS)

/* Its word in saves and settings, and the name of its picture in app/kit/art/portraits. */
const char *mallette_portrait_to_word (int portrait);
/* 0 for a word that is unknown. */
int mallette_portrait_from_word (const char *word);
/* What a face shows, or what a character is called. */
const char *mallette_portrait_get_name (int portrait);

/* The character for a seat of @level, other than those in @taken, a bit for each portrait. Each has
 * a level of its own, and stands in at the nearest when that one's are all at the table. */
int mallette_portrait_cast (MalletteLevel level, guint64 taken);

const char *mallette_colour_to_word (MalletteColour colour);
MalletteColour mallette_colour_from_word (const char *word, MalletteColour fallback);

MALLETTE_END_EXPORTS
