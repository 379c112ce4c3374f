#include "mallette-recap.h"

#include <glib/gi18n-lib.h>

#include "kit/mallette-cards.h"
#include "shell/widgets/mallette-rows.h"
#include "shell/widgets/mallette-wrap-box.h"

#define SUIT_SIZE 14

static void
draw_suit (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer suit)
{
  mallette_draw_suit (cr, GPOINTER_TO_INT (suit), MALLETTE_POINT (width / 2.0, height / 2.0),
                      SUIT_SIZE, mallette_suit_get_rgb (GPOINTER_TO_INT (suit)));
}

static GtkWidget *
suit_new (MalletteSuit suit, MalletteCards cards)
{
  GtkWidget *box = mallette_box_new (GTK_ORIENTATION_HORIZONTAL, 3, "suit");
  GtkWidget *sign = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", SUIT_SIZE + 2,
                                  "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);
  g_autoptr (GString) ranks = g_string_new (NULL);

  for (int rank = MALLETTE_ACE; rank >= 0; rank--) {
    if (cards & MALLETTE_CARD_BIT (MALLETTE_CARD (rank, suit)))
      mallette_add_sentence (ranks, "%s", mallette_rank_get_index (rank));
  }

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (sign), draw_suit, GINT_TO_POINTER (suit), NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (sign), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  mallette_suit_get_name (suit), -1);
  gtk_box_append (GTK_BOX (box), sign);
  gtk_box_append (GTK_BOX (box), gtk_label_new (ranks->str));

  return box;
}

/* The points, and the words that lead to the cards. */
static GString *
introduce (MalletteChallenge *challenge)
{
  int points = mallette_challenge_get_points (challenge);
  int needed = mallette_challenge_get_needed (challenge);
  GString *text = g_string_new (NULL);

  if (points >= 0)
    /* Translators: %d is the worth of the cards that the player has taken. */
    mallette_add_sentence (text, _ ("Vos points de cartes : %d."), points);
  if (points >= 0 && needed >= 0)
    /* Translators: %d is a number of card points. */
    mallette_add_sentence (text, _ ("Il en faut au moins %d."), needed);
  mallette_add_sentence (text, "%s", _ ("Cartes non vues :"));

  return text;
}

GtkWidget *
mallette_recap_new (MalletteChallenge *challenge)
{
  MalletteCards unseen = mallette_challenge_get_unseen (challenge);
  g_autoptr (GString) text = introduce (challenge);
  GtkWidget *box, *suits;

  if (!unseen)
    return NULL;

  suits = mallette_wrap_box_new (4, 0);
  for (int suit = 0; suit < MALLETTE_N_SUITS; suit++) {
    if (unseen & MALLETTE_SUIT_CARDS (suit))
      mallette_wrap_box_append (MALLETTE_WRAP_BOX (suits), suit_new (suit, unseen));
  }

  box = mallette_box_new (GTK_ORIENTATION_VERTICAL, 3, "recap");
  gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_LABEL, "label", text->str, "wrap", TRUE,
                                               "xalign", 0.0, "max-width-chars", 1, NULL));
  gtk_box_append (GTK_BOX (box), suits);

  return box;
}

char *
mallette_recap_describe (MalletteChallenge *challenge)
{
  MalletteCards unseen = mallette_challenge_get_unseen (challenge);
  GString *text;

  if (!unseen)
    return NULL;

  text = introduce (challenge);
  MALLETTE_FOR_EACH_BIT (card, unseen)
    mallette_add_sentence (text, "%s%s", mallette_card_get_name (card),
                           unseen >> card > 1 ? "," : ".");

  return g_string_free (text, FALSE);
}
