/* One person: their figures, how they fare against each of the others, and their album. */

#pragma once

#include "shell/mallette-page.h"

G_BEGIN_DECLS

#define MALLETTE_TYPE_PERSON_PAGE (mallette_person_page_get_type ())

G_DECLARE_FINAL_TYPE (MallettePersonPage, mallette_person_page, MALLETTE, PERSON_PAGE, MallettePage)

MallettePage *mallette_person_page_new (MalletteStore *store, const char *id);

G_END_DECLS
