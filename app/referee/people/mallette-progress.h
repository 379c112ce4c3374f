/* What each person has made of the challenges.
 *
 * It is kept as a journal, which only ever grows by a line, so that neither a crash nor a second
 * process can lose what is there. A line names its person by id, and whose it is today is asked of
 * the people: so it follows a new name or a merge, and comes back with somebody who was removed.
 *
 * It is for the main thread. Days are local, and numbered as by g_date_get_julian(). */

#pragma once

#include "mallette-people.h"

G_BEGIN_DECLS

typedef struct _MalletteProgress MalletteProgress;

typedef enum {
  MALLETTE_DEED_MISSED,
  MALLETTE_DEED_HELPED, /* by a hint */
  MALLETTE_DEED_SOLVED,
  MALLETTE_DEED_SHOWN, /* the solution, which is a help and an end */
} MalletteDeed;

/* From the least to the best. A miss or a help only weighs on the day that it happens. */
typedef enum {
  MALLETTE_MERIT_NONE,
  MALLETTE_MERIT_TRIED,
  MALLETTE_MERIT_HELPED,
  MALLETTE_MERIT_SOLVED,  /* alone, after a miss */
  MALLETTE_MERIT_PERFECT, /* alone, at the first try */
} MalletteMerit;

/* Whose record of which challenge. */
typedef struct
{
  const char *person, *game, *challenge; /* ids */
} MalletteProgressKey;

guint32 mallette_day_of (GDateTime *time);

/* Reads the journal @path, less the lines that make no sense. */
MalletteProgress *mallette_progress_new (const char *path, MallettePeople *people);
void mallette_progress_free (MalletteProgress *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MalletteProgress, mallette_progress_free)

/* It counts even if it cannot be written, and is then written with the next one. */
gboolean mallette_progress_note (MalletteProgress *self,
                                 MalletteProgressKey key,
                                 MalletteDeed deed,
                                 guint32 day,
                                 GError **error);

/* The best ever. */
MalletteMerit mallette_progress_get_merit (MalletteProgress *self, MalletteProgressKey key);
/* That of @day, if it is the last on which the challenge was tried. */
MalletteMerit
mallette_progress_get_merit_of_day (MalletteProgress *self, MalletteProgressKey key, guint32 day);
/* Whether @person has tried any challenge of @game. */
gboolean mallette_progress_has_begun (MalletteProgress *self, const char *person, const char *game);
/* The days in a row, up to @today or the day before, on which @person has solved one. */
guint mallette_progress_count_streak (MalletteProgress *self, const char *person, guint32 today);

G_END_DECLS
