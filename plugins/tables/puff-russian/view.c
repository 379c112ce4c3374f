#include "kit/mallette-view.h"
#include "puff-russian.h"
#include "tables/common/table.h"

TABLES_DEFINE_RACE_VIEW (MallettePuffRussianView,
                         puff_russian_view,
                         MALLETTE_BLUE_FELT,
                         0x4a241c,
                         0xb9773f,
                         { 0x8f1f2b, 0xf0c765 });
