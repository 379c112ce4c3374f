#include "mallette-rules-page.h"

#include "shell/mallette-dialogs.h"
#include "shell/widgets/mallette-illustration.h"

static GtkWidget *
paragraph_new (const char *text, const char *style)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text ? text : "", "wrap", TRUE,
                                   "wrap-mode", PANGO_WRAP_WORD_CHAR, "xalign", 0.0, "yalign", 0.0,
                                   "hexpand", TRUE, "max-width-chars", 24, NULL);

  gtk_widget_add_css_class (label, style);

  return label;
}

static GtkWidget *
pair_new (GtkOrientation orientation, GtkWidget *first, GtkWidget *second)
{
  GtkWidget *box = gtk_box_new (orientation, 7);

  gtk_box_append (GTK_BOX (box), first);
  gtk_box_append (GTK_BOX (box), second);

  return box;
}

static GtkWidget *
block_new (const MalletteGame *game, const MalletteHelpBlock *block)
{
  const char *text = mallette_game_get_block_text (game, block);
  GtkWidget *widget;

  switch (block->kind) {
  case MALLETTE_HELP_HEADING:
    widget = paragraph_new (text, "title-4");
    gtk_widget_set_margin_top (widget, block == game->help ? 0 : 12);
    return widget;
  case MALLETTE_HELP_ITEM:
    widget = g_object_new (GTK_TYPE_LABEL, "label", "•", "valign", GTK_ALIGN_START, "css-classes",
                           (const char *[]){ "body", NULL }, NULL);
    return pair_new (GTK_ORIENTATION_HORIZONTAL, widget, paragraph_new (text, "body"));
  case MALLETTE_HELP_DIAGRAM:
    widget = mallette_illustration_new (game, &block->example);
    gtk_widget_add_css_class (widget, "framed");
    return pair_new (GTK_ORIENTATION_VERTICAL, widget, paragraph_new (text, "body"));
  default:
    return paragraph_new (text, "body");
  }
}

GtkWidget *
mallette_rules_page_new (const MalletteGame *game, int rules_version, const MalletteSetup *setup)
{
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                                 8, "margin-start", 14, "margin-end", 14, "margin-top", 10,
                                 "margin-bottom", 18, NULL);

  for (const MalletteHelpBlock *block = game->help; block->kind != MALLETTE_HELP_END; block++) {
    if (mallette_game_shows_block_for_version (game, rules_version, setup, block))
      gtk_box_append (GTK_BOX (box), block_new (game, block));
  }

  return g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER, "vexpand",
                       TRUE, "child", g_object_new (ADW_TYPE_CLAMP, "child", box, NULL), NULL);
}

void
mallette_rules_page_present (GtkWidget *parent,
                             const MalletteGame *game,
                             const MalletteSetup *setup)
{
  GtkWidget *content = pair_new (GTK_ORIENTATION_VERTICAL, adw_header_bar_new (),
                                 mallette_rules_page_new (game, game->rules_version, setup));

  mallette_dialog_show (parent, mallette_game_translate (game, game->name), content, 620, 720);
}

const char *
mallette_rules_page_get_goal (const MalletteGame *game, const MalletteSetup *setup)
{
  gboolean is_in_goal = FALSE;

  for (const MalletteHelpBlock *block = game->help; block->kind != MALLETTE_HELP_END; block++) {
    if (block->kind == MALLETTE_HELP_HEADING)
      is_in_goal = block->section == MALLETTE_SECTION_GOAL;
    else if (is_in_goal && mallette_game_shows_block (game, setup, block))
      return mallette_game_get_block_text (game, block);
  }

  return game->summary ? mallette_game_translate (game, game->summary) : "";
}
