/* The guests, each with what the host can do about them. */

#pragma once

#include <adwaita.h>

#include "mallette-hosting.h"

G_BEGIN_DECLS

#define MALLETTE_TYPE_GUEST_LIST (mallette_guest_list_get_type ())

G_DECLARE_FINAL_TYPE (MalletteGuestList, mallette_guest_list, MALLETTE, GUEST_LIST, AdwBin)

/* Gives @widget the actions "guest.admit", "remove", "lend" and "move". */
void mallette_add_guest_actions (GtkWidget *widget);
/* Their target: a guest, and a MalletteLoan or a seat. */
GVariant *mallette_guest_target_new (const MalletteGuest *guest, int number);
GtkWidget *mallette_guest_button_new (const char *label,
                                      const char *action,
                                      const MalletteGuest *guest,
                                      int number);

G_END_DECLS
