/* Gives any text to one of our readers. What is read must be a sound match, fit for the records,
 * and what is not must say why; anything else aborts. */

#pragma once

#include "testing.h"

void readers_try_save (const char *text);
/* @game gives the format, or its @file_name if that is not NULL. What is read must also survive an
 * export. */
void readers_try_record (const MalletteGame *game, const char *file_name, const char *text);
void readers_try_options (const MalletteGame *game, const char *text);
void readers_try_position (const MalletteGame *game, const MalletteSetup *setup, const char *text);

/* Sound texts of one game, to be damaged. The last two are NULL if the game has none. */
typedef struct
{
  MalletteSetup setup; /* of the position */
  char *save, *options, *record, *position;
} ReaderSamples;

ReaderSamples readers_get_samples (const MalletteGame *game);
void readers_clear_samples (ReaderSamples *samples);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (ReaderSamples, readers_clear_samples)
