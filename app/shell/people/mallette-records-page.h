/* Each person's results, and the finished matches to play over. */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define MALLETTE_TYPE_RECORDS_PAGE (mallette_records_page_get_type ())

G_DECLARE_FINAL_TYPE (MalletteRecordsPage, mallette_records_page, MALLETTE, RECORDS_PAGE, AdwBin)

G_END_DECLS
