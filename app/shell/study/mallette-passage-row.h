/* A passage of the move list. Its turns and comments are buttons that activate "moves.go-to". */

#pragma once

#include <adwaita.h>

#include "referee/mallette-outline.h"

G_BEGIN_DECLS

#define MALLETTE_TYPE_PASSAGE_ROW (mallette_passage_row_get_type ())

G_DECLARE_FINAL_TYPE (MallettePassageRow, mallette_passage_row, MALLETTE, PASSAGE_ROW, AdwBin)

MallettePassageRow *mallette_passage_row_new (MallettePassage *passage);
/* Lights the turn that ends at @node, if it has it. */
void mallette_passage_row_light (MallettePassageRow *self, gconstpointer node);

/* The turn with its number: "12… Cf6". */
char *mallette_entry_describe (const MalletteEntry *entry);

G_END_DECLS
