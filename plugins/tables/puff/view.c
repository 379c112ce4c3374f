#include "kit/mallette-view.h"
#include "puff.h"
#include "tables/common/table.h"

TABLES_DEFINE_RACE_VIEW (MallettePuffView,
                         puff_view,
                         MALLETTE_RED_FELT,
                         0x6b4226,
                         0xcfa062,
                         { 0x2b6747, 0xf0dcab });
