/* host: a table with no window, whose people all play on their phones. */

#include <stdio.h>

#include "cli.h"
#include "guests/mallette-network.h"
#include "guests/mallette-party.h"
#include "kit/stage/mallette-preferences.h"

typedef struct
{
  Call *call;
  MalletteMatch *match;
  MalletteReferee *referee;
  MallettePlace *place;
  MalletteParty *party;
  GError *error;
} Host;

/* Guests are people, to the rest of the command line. */
static gboolean
read_guests (Call *call, GError **error)
{
  g_auto (GStrv) words = g_strsplit (call->players, ",", -1);

  for (int i = 0; words[i]; i++) {
    if (g_str_equal (g_strstrip (words[i]), "human")) {
      /* Translators: do not translate "guest" and "human". */
      g_set_error (error, CLI_USAGE,
                   _ ("Ici, personne ne joue au clavier : écrivez guest à la place de human."));
      return FALSE;
    }
    if (g_str_equal (words[i], "guest"))
      memcpy (words[i], "human", sizeof "human");
  }

  g_free (call->players);
  call->players = g_strjoinv (",", words);

  return TRUE;
}

static gboolean
check_call (Call *call, GError **error)
{
  g_autoptr (GInetSocketAddress) address = call->listen ? mallette_network_parse (call->listen)
                                                        : NULL;

  if (call->listen && !address) {
    /* Translators: %s is what was typed. */
    g_set_error (error, CLI_USAGE,
                 _ ("--listen attend une adresse et un port, comme 192.168.1.20:8787, pas « %s »."),
                 call->listen);
    return FALSE;
  }

  return !call->players || read_guests (call, error);
}

static void
save (Host *self)
{
  if (self->call->save && !self->error &&
      !mallette_save_write (self->match, self->call->save, &self->error))
    mallette_referee_stop (self->referee);
}

static gboolean
is_over (Host *self)
{
  return mallette_referee_get_phase (self->referee) == MALLETTE_PHASE_OVER &&
         !mallette_party_is_busy (self->party);
}

static void
run (Host *self)
{
  g_autofree char *invitation = mallette_party_dup_invitation (self->party);

  puts (invitation);
  fflush (stdout);

  while (!mallette_party_is_full (self->party))
    g_main_context_iteration (NULL, TRUE);

  mallette_party_play (self->party, self->referee, self->place);
  mallette_referee_start (self->referee);
  while (!self->error && !is_over (self))
    g_main_context_iteration (NULL, TRUE);

  if (!self->error) {
    cli_print_result (mallette_place_get_sight (self->place));
    cli_follow_result (self->call, self->match);
  }
}

/* Waits until the last pictures have left. */
static void
end_party (Host *self)
{
  mallette_referee_stop (self->referee);
  mallette_party_close (self->party, !self->error);
  g_object_add_weak_pointer (G_OBJECT (self->party), (gpointer *) &self->party);
  g_object_unref (self->party);
  while (self->party)
    g_main_context_iteration (NULL, TRUE);
}

gboolean
cli_host (Call *call, GError **error)
{
  g_autoptr (MalletteMatch) match = check_call (call, error) ? cli_open_match (call, error) : NULL;
  g_autoptr (MalletteReferee) referee = match ? mallette_referee_new (match) : NULL;
  Host self = { call, match, referee };

  if (!match)
    return FALSE;

  MALLETTE_FOR_EACH_BIT (seat, mallette_match_get_people (match)) {
    char *guest = mallette_match_get_seat (match, seat)->guest;

    if (!*guest)
      g_strlcpy (guest, MALLETTE_ANY_GUEST, MALLETTE_GUEST_SIZE);
  }

  mallette_preferences_set (&(MallettePreferences){ .tempo = !call->instant });
  mallette_referee_set_manners (referee, &(MalletteManners){ .tempo = !call->instant,
                                                             .race_pace = 1,
                                                             .max_nodes = call->nodes,
                                                             .move_ms = call->move_ms });
  mallette_referee_set_random (referee, mallette_random_new (~call->seed, 0));
  self.place = mallette_referee_add_place (referee, 0);
  g_signal_connect_swapped (referee, "changed", G_CALLBACK (save), &self);

  self.party = mallette_party_new (call->instant ? MALLETTE_PARTY_INSTANT : 0);
  mallette_party_allow_hints (self.party, call->hints);
  mallette_party_set_match (self.party, match);
  if (mallette_party_open (self.party, call->listen, &self.error))
    save (&self);
  if (!self.error)
    run (&self);
  end_party (&self);

  if (self.error)
    g_propagate_error (error, self.error);

  return !self.error;
}
