/* The challenge of the day, with its position. It is a blank card until it is first refreshed, and
 * from then on follows the date while it is in sight. */

#pragma once

#include <adwaita.h>

#include "referee/people/mallette-store.h"

G_BEGIN_DECLS

#define MALLETTE_DAILY_CARD_WIDTH 324 /* at the least */

#define MALLETTE_TYPE_DAILY_CARD (mallette_daily_card_get_type ())

G_DECLARE_FINAL_TYPE (MalletteDailyCard, mallette_daily_card, MALLETTE, DAILY_CARD, AdwBin)

/* With @leads_on, it also has a button for all the challenges. */
MalletteDailyCard *mallette_daily_card_new (MalletteStore *store, gboolean leads_on);
void mallette_daily_card_refresh (MalletteDailyCard *self);
/* As if it were @now, until the midnight that follows. */
void mallette_daily_card_show_time (MalletteDailyCard *self, GDateTime *now);

G_END_DECLS
