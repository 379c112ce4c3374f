#include "kit/mallette-view.h"
#include "puff-long.h"
#include "tables/common/table.h"

TABLES_DEFINE_RACE_VIEW (MallettePuffLongView,
                         puff_long_view,
                         MALLETTE_GREEN_FELT,
                         0x7a4326,
                         0xd0a468,
                         { 0x2a5588, 0xf1dfb2 });
