/* A company round a felt table, and the other people on a bench, whom one click seats. It keeps the
 * people at the table up to date.
 *
 * Signal "changed": the company has. */

#pragma once

#include <adwaita.h>

#include "referee/people/mallette-company.h"

G_BEGIN_DECLS

#define MALLETTE_TYPE_SEATING (mallette_seating_get_type ())

G_DECLARE_FINAL_TYPE (MalletteSeating, mallette_seating, MALLETTE, SEATING, GtkBox)

/* It changes @company, which must outlive it. */
MalletteSeating *mallette_seating_new (MalletteCompany *company);

/* Shows the levels and the sides of @game, and that the player @first starts (-1 for nobody). Until
 * then it offers every level. @strength is that of the adaptive level, or 0 if it is not known. */
void mallette_seating_set_game (MalletteSeating *self,
                                const MalletteGame *game,
                                const MalletteSetup *setup,
                                int first,
                                int strength);

G_END_DECLS
