#pragma once

#include "common/tricks/scene.h"
#include "skat.h"

#define SKAT_TARGET_SKAT TRICKS_TARGET_OWN
#define SKAT_TARGET_WORTH (TRICKS_TARGET_OWN + 1)
#define SKAT_TARGET_REST (TRICKS_TARGET_OWN + 2)
#define SKAT_TARGET_PAGE(page) (TRICKS_TARGET_OWN + 0x10 + (page))
#define SKAT_TARGET_GAME(game) (TRICKS_TARGET_OWN + 0x20 + (game))
#define SKAT_TARGET_ANNOUNCEMENT(announcement) (TRICKS_TARGET_OWN + 0x30 + (announcement))
#define SKAT_TARGET_HAND(seat) (TRICKS_TARGET_OWN + 0x40 + (seat))
#define SKAT_TARGET_NEXT_BID (TRICKS_TARGET_OWN + 0x50)
#define SKAT_TARGET_BID(bid) (TRICKS_TARGET_OWN + 0x100 + (bid))

/* choices.c: the tokens for whatever the viewer has to say. */
void skat_offer_choices (const TricksTable *table);

/* talk-choices.c: the same during the tricks. */
void skat_offer_talk (const TricksTable *table);

/* reckoning.c */
void skat_draw_reckoning (const TricksTable *table);
