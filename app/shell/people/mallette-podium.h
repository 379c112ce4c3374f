/* An evening's standings: as a list while it runs, and as a podium once it is over. */

#pragma once

#include <gtk/gtk.h>

#include "referee/people/mallette-evening.h"

G_BEGIN_DECLS

GtkWidget *mallette_standings_list_new (const MalletteStandings *standings);
GtkWidget *mallette_podium_new (const MalletteStandings *standings);

GtkWidget *mallette_contender_avatar_new (const MalletteContender *player, int size);
/* Everybody's points, in words. */
char *mallette_standings_describe (const MalletteStandings *standings);
/* Who has won an evening that is over. */
char *mallette_standings_describe_winners (const MalletteStandings *standings);

G_END_DECLS
