#include "kit/mallette-view.h"
#include "tables/common/table.h"
#include "zick-zack.h"

TABLES_DEFINE_RACE_VIEW (MalletteZickZackView,
                         zick_zack_view,
                         MALLETTE_BLUE_FELT,
                         0x6e4527,
                         0xe3c08a,
                         { 0x5d3560, 0xd9772e });
