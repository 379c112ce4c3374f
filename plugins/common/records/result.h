/* A record's result and the cause of its ending, to and from a match. */

#pragma once

#include "records.h"

/* Our own tag, for the causes that the standard's Termination has no word for. */
#define MALLETTE_RECORD_ENDING_TAG "MalletteEnding"
#define MALLETTE_RECORD_NO_RESULT (-1)

/* The winner of @result as a bit, 0 for a draw, or MALLETTE_RECORD_NO_RESULT. */
G_GNUC_INTERNAL int mallette_record_read_winners (const char *result);
/* The same for @match as it stands. */
G_GNUC_INTERNAL int mallette_record_get_winners (MalletteMatch *match);

/* The ending that the tags of @match name, or MALLETTE_ENDING_NONE. */
G_GNUC_INTERNAL MalletteEnding mallette_record_find_ending (MalletteMatch *match);

/* Ends @match, which has the tags of @record, as the record says. */
G_GNUC_INTERNAL void mallette_record_adopt_result (const MalletteRecordText *record,
                                                   const MalletteRecordReading *reading,
                                                   MalletteMatch *match);

/* The result that the match itself gives, and the one for its Result tag. */
G_GNUC_INTERNAL const char *mallette_record_write_result (MalletteMatch *match,
                                                          gboolean two_points);
G_GNUC_INTERNAL const char *mallette_record_write_result_tag (MalletteMatch *match,
                                                              gboolean two_points);
