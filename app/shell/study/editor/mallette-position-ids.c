#include "mallette-position-ids.h"

#include <glib/gi18n-lib.h>

#include "players/mallette-turn.h"
#include "shell/mallette-dialogs.h"
#include "shell/widgets/mallette-rows.h"

#define WIDTH 520
#define HEIGHT 260

static void
copy_cb (MallettePage *page, AdwActionRow *row)
{
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (page)),
                          adw_action_row_get_subtitle (row));
  mallette_page_toast (page, _ ("Position copiée"));
  mallette_dialog_close (row);
}

void
mallette_position_ids_show (MallettePage *page, MalletteMatch *match)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0), *rows = mallette_rows_new ();
  AdwPreferencesGroup *group = mallette_rows_add_group (rows, NULL, NULL);

  for (const MallettePositionFormat *format = mallette_match_get_game (match)->position_formats;
       format->name; format++) {
    g_autofree char *text = mallette_match_write_position (match, format);
    AdwActionRow *row = mallette_group_add_row (group, ADW_TYPE_ACTION_ROW, format->name, text);

    gtk_list_box_row_set_activatable (GTK_LIST_BOX_ROW (row), TRUE);
    adw_action_row_add_suffix (row, gtk_image_new_from_icon_name ("edit-copy-symbolic"));
    g_signal_connect_object (row, "activated", G_CALLBACK (copy_cb), page, G_CONNECT_SWAPPED);
  }

  gtk_box_append (GTK_BOX (box), adw_header_bar_new ());
  gtk_box_append (GTK_BOX (box), rows);
  mallette_dialog_show (page, _ ("Copier la position"), box, WIDTH, HEIGHT);
}
