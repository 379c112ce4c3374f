/* Giving up a game by an offer of points, which the opponent may refuse. */

#include <glib/gi18n-lib.h>

#include "mallette-table-private.h"
#include "shell/mallette-dialogs.h"

/* An offer goes from dialog to dialog as its points and its seat, since play goes on meanwhile. */
#define OFFER(seat, points) GINT_TO_POINTER (2 * (points) + (seat))
#define OFFER_SEAT(offer) (GPOINTER_TO_INT (offer) % 2)
#define OFFER_POINTS(offer) (GPOINTER_TO_INT (offer) / 2)

static void
accepted_cb (gpointer table, gpointer offer)
{
  mallette_referee_concede (MALLETTE_TABLE (table)->referee, OFFER_SEAT (offer),
                            OFFER_POINTS (offer));
}

static void
offered_cb (gpointer table, gpointer offer)
{
  MalletteTable *self = table;
  MalletteConcession concessions[MALLETTE_MAX_CONCESSIONS];
  int seat = OFFER_SEAT (offer), points = OFFER_POINTS (offer), index = 0;
  int count = mallette_referee_list_concessions (self->referee, seat, concessions);
  const MalletteSeat *other = mallette_match_get_seat (self->match, !seat);
  g_autofree char *text = NULL;

  while (index < count && concessions[index].points != points)
    index++;
  if (index == count)
    return;

  if (other->level == MALLETTE_LEVEL_HUMAN && index < count - 1) {
    /* Translators: a player, then a number. */
    text = g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%s, acceptez-vous de gagner %d point ?",
                                         "%s, acceptez-vous de gagner %d points ?", points),
                            other->name, points);
    mallette_dialog_confirm (
      self,
      &(MalletteQuestion){ text, _ ("En continuant, vous pourriez gagner davantage."),
                           _ ("Continuer la partie"), _ ("Accepter l’abandon") },
      accepted_cb, offer);
  } else if (concessions[index].ample) {
    accepted_cb (self, offer);
  } else {
    /* Translators: %s is a player. */
    text = g_strdup_printf (_ ("%s refuse, et espère gagner davantage."), other->name);
    mallette_page_toast (self, text);
  }
}

gboolean
mallette_table_offer_concession (MalletteTable *self, int seat, const char *heading)
{
  MalletteConcession concessions[MALLETTE_MAX_CONCESSIONS];
  MalletteAnswer answers[MALLETTE_MAX_CONCESSIONS + 1] = { { NULL } };
  g_autoptr (GPtrArray) labels = g_ptr_array_new_with_free_func (g_free);
  int count = mallette_referee_list_concessions (self->referee, seat, concessions);

  for (int i = 0; i < count; i++) {
    int points = concessions[i].points;

    g_ptr_array_add (labels, g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "Céder %d point",
                                                           "Céder %d points", points),
                                              points));
    answers[i] = (MalletteAnswer){ labels->pdata[i], OFFER (seat, points) };
  }

  if (count > 0)
    mallette_dialog_choose (
      self,
      &(MalletteQuestion){ heading,
                           count > 1
                             ? _ ("L’adversaire peut refuser toute offre, sauf la plus haute.")
                             : _ ("La partie sera perdue."),
                           _ ("Continuer la partie") },
      answers, offered_cb);

  return count > 0;
}
