/* The choice between the usual rules and the booklet's, each with what it means for one game: on
 * the set-up page, and as the question that the box asks once.
 *
 * Signal "chosen" (int): a MalletteRulebook. */

#pragma once

#include <gtk/gtk.h>

#include "mallette-rulebook.h"

G_BEGIN_DECLS

#define MALLETTE_TYPE_RULES_CHOICE (mallette_rules_choice_get_type ())

G_DECLARE_FINAL_TYPE (MalletteRulesChoice, mallette_rules_choice, MALLETTE, RULES_CHOICE, GtkBox)

/* While the rules of @game are not settled, none is selected, and choosing settles them. */
MalletteRulesChoice *mallette_rules_choice_new (const MalletteGame *game);
/* If none is selected and they have been settled since, chooses those. */
void mallette_rules_choice_refresh (MalletteRulesChoice *self);

typedef void (*MalletteSettledFunc) (gpointer parent, gpointer data);

/* Calls @func once the rules of @game are settled: at once, or after the answer to a dialog. It is
 * not called if that is closed, or if the widget @parent has left the window. */
void mallette_rules_ask (gpointer parent,
                         const MalletteGame *game,
                         MalletteSettledFunc func,
                         gpointer data);

G_END_DECLS
