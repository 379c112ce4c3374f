/* An evening under way: the standings and the next game, and at the end the podium. */

#pragma once

#include "shell/mallette-page.h"

G_BEGIN_DECLS

#define MALLETTE_TYPE_EVENING_PAGE (mallette_evening_page_get_type ())

G_DECLARE_FINAL_TYPE (MalletteEveningPage,
                      mallette_evening_page,
                      MALLETTE,
                      EVENING_PAGE,
                      MallettePage)

/* This page, or the plan of a new evening if none runs. */
MallettePage *mallette_evening_page_new (MalletteStore *store);

G_END_DECLS
