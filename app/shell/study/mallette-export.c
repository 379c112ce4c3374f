#include "mallette-export.h"

#include <glib/gi18n-lib.h>

#include "core/mallette-format.h"
#include "shell/mallette-dialogs.h"

/* A record holds the whole game, even while an earlier move or a side line is being looked at. */
static char *
write_record (MallettePage *page, MalletteMatch *match)
{
  g_autoptr (MalletteMatch) game = mallette_match_copy (match);
  g_autoptr (GError) error = NULL;
  char *text;

  mallette_match_go_to_end (game);
  text = mallette_match_export (game, &error);

  if (!text)
    mallette_dialog_show_error (page, _ ("Impossible d’enregistrer la partie"), error);

  return text;
}

static char *
write_save (MallettePage *page, MalletteMatch *match)
{
  g_autoptr (GError) error = NULL;
  char *text = mallette_save_to_checked_text (match, &error);

  if (!text)
    mallette_dialog_show_error (page, _ ("Impossible d’enregistrer la partie"), error);

  return text;
}

static void
chosen_cb (gpointer page, GFile *file, const char *text)
{
  g_autoptr (GError) error = NULL;

  if (g_file_replace_contents (file, text, strlen (text), NULL, FALSE, G_FILE_CREATE_NONE, NULL,
                               NULL, &error))
    mallette_page_toast (page, _ ("Partie enregistrée"));
  else
    mallette_dialog_show_error (page, _ ("Impossible d’enregistrer la partie"), error);
}

void
mallette_export_to_file (MallettePage *page, MalletteMatch *match, gboolean as_record)
{
  const MalletteGame *game = mallette_match_get_game (match);
  g_autofree char *name = g_strconcat (game->id, ".",
                                       as_record ? game->format->extension : "mallette", NULL);
  g_autofree char *text = (as_record ? write_record : write_save) (page, match);

  if (text)
    mallette_dialog_choose_file (page, _ ("Enregistrer la partie"), name, chosen_cb, text);
}

void
mallette_export_to_clipboard (MallettePage *page, MalletteMatch *match)
{
  g_autofree char *text = write_record (page, match);

  if (text) {
    gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (page)), text);
    mallette_page_toast (page, _ ("Partie copiée"));
  }
}
