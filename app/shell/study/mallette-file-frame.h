/* Keeps a file of games open round the window's pages: its list beside them, and a bar under them
 * that goes to the next game or the previous one.
 *
 * Signal "chosen" (MalletteRecord *): that game is wanted on the table. */

#pragma once

#include <adwaita.h>

#include "mallette-record-file.h"

G_BEGIN_DECLS

#define MALLETTE_TYPE_FILE_FRAME (mallette_file_frame_get_type ())

G_DECLARE_FINAL_TYPE (MalletteFileFrame, mallette_file_frame, MALLETTE, FILE_FRAME, AdwBin)

MalletteFileFrame *mallette_file_frame_new (GtkStack *pages);

/* Chooses the first game of @file that can be read, of which there must be one. */
void mallette_file_frame_open (MalletteFileFrame *self, MalletteRecordFile *file);
/* Closes the file, unless @match, which may be NULL, is its current game. */
void mallette_file_frame_follow (MalletteFileFrame *self, MalletteMatch *match);
void mallette_file_frame_retranslate (MalletteFileFrame *self);

G_END_DECLS
