/* The files that anybody may fetch: the page with its texts, the sounds and the seats' pictures. */

#pragma once

#include "core/mallette-game.h"
#include "core/mallette-json.h"

G_BEGIN_DECLS

/* The file at @path and its media type, or NULL. */
GBytes *mallette_fetch_page_file (const char *path, const char **type);

/* Adds the member "face": the path of a seat's picture. */
void mallette_json_add_face (JsonBuilder *builder, MalletteColour colour);

G_END_DECLS
