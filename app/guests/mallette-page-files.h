/* The files that anybody may fetch: the page with its texts, the sounds and the seats' pictures. */

#pragma once

#include "core/files/mallette-json.h"
#include "kit/stage/mallette-likeness.h"

G_BEGIN_DECLS

/* The file at @path and its media type, or NULL. */
GBytes *mallette_fetch_page_file (const char *path, const char **type);

/* Adds the member "face": the path of the picture of a MALLETTE_LIKENESS(). */
void mallette_json_add_face (JsonBuilder *builder, guint likeness);

G_END_DECLS
