#include "handset.h"

#include "kit/stage/mallette-stage.h"

static void
send_text (MalletteLink *link, const char *text)
{
  Handset *self = (Handset *) link;

  g_assert_true (self->is_open);
  g_clear_pointer (&self->last, json_object_unref);
  self->last = mallette_json_parse (text, NULL);
  g_assert_nonnull (self->last);

  if (g_str_equal (handset_get_type (self), "secret")) {
    g_free (self->secret);
    self->secret = g_strdup (json_object_get_string_member (self->last, "secret"));
    return;
  }

  g_checksum_update (self->sum, (const guchar *) text, -1);
  if (g_str_equal (handset_get_type (self), "table")) {
    g_clear_pointer (&self->table, json_object_unref);
    self->table = json_object_ref (self->last);
  }
}

static void
send_bytes (MalletteLink *link, GBytes *bytes)
{
  g_checksum_update (((Handset *) link)->sum, g_bytes_get_data (bytes, NULL),
                     g_bytes_get_size (bytes));
}

static void
expect_answer (MalletteLink *link)
{
}

static void
hang_up (MalletteLink *link)
{
  ((Handset *) link)->is_open = FALSE;
}

void
handset_send (Handset *self, const char *format, ...)
{
  g_autofree char *text = NULL;
  va_list args;

  va_start (args, format);
  text = g_strdup_vprintf (format, args);
  va_end (args);

  g_assert_true (self->is_open);
  mallette_party_handlers.received (self->party, &self->link, text);
}

Handset *
handset_new (MalletteParty *party, gboolean invited, const char *secret)
{
  g_autofree char *invitation = mallette_party_dup_invitation (party);
  Handset *self = g_new0 (Handset, 1);

  self->link = (MalletteLink){ send_text, send_bytes, expect_answer, hang_up };
  self->party = party;
  self->is_open = TRUE;
  self->sum = g_checksum_new (G_CHECKSUM_SHA256);

  mallette_party_handlers.opened (party, &self->link);
  handset_send (self, "hello %s %s -", invited ? strchr (invitation, '#') + 1 : "-",
                secret ? secret : "-");
  handset_send (self, "size 150 200 100 0 0 150 200");

  return self;
}

Handset *
handset_join (MalletteParty *party, const char *name)
{
  Handset *self = handset_new (party, TRUE, NULL);

  handset_send (self, "join %s", name);

  return self;
}

void
handset_disconnect (Handset *self)
{
  if (self->is_open)
    mallette_party_handlers.closed (self->party, &self->link);
  self->is_open = FALSE;
}

void
handset_free (Handset *self)
{
  handset_disconnect (self);
  g_checksum_free (self->sum);
  g_clear_pointer (&self->last, json_object_unref);
  g_clear_pointer (&self->table, json_object_unref);
  g_free (self->secret);
  g_free (self);
}

static int
get_picture (Handset *self)
{
  return self->table ? json_object_get_int_member (self->table, "picture") : 0;
}

void
handset_tap (Handset *self, int target, int ms)
{
  handset_send (self, "tap %d %d %d %d", ++self->serial, get_picture (self), target, ms);
}

const char *
handset_get_type (Handset *self)
{
  return json_object_get_string_member (self->last, "type");
}

const char *
handset_get_text (Handset *self, const char *member)
{
  return json_object_get_string_member_with_default (self->table, member, "");
}

gboolean
handset_is_asked (Handset *self)
{
  return json_object_has_member (self->table, "asks");
}

int
handset_find (Handset *self, const char *flag)
{
  JsonArray *targets = json_object_get_array_member (self->table, "targets");

  for (guint i = 0; i < json_array_get_length (targets); i++) {
    JsonObject *target = json_array_get_object_element (targets, i);
    int id = json_object_get_int_member (target, "id");

    if (json_object_has_member (target, flag) && id != MALLETTE_TARGET_CONTINUE)
      return id;
  }

  return 0;
}

Room *
room_new (MalletteMatch *match, int n_guests, MallettePartyFlags flags)
{
  Room *self = g_new0 (Room, 1);

  for (int seat = 0; seat < n_guests; seat++)
    g_strlcpy (mallette_match_get_seat (match, seat)->guest, MALLETTE_ANY_GUEST,
               MALLETTE_GUEST_SIZE);

  self->match = match;
  self->referee = mallette_referee_new_by_hand (match, mallette_random_new (1, 0));
  mallette_referee_set_manners (self->referee,
                                &(MalletteManners){ .race_pace = 1, .max_nodes = 50 });
  self->host = mallette_referee_add_place (self->referee, MALLETTE_ALL_SEATS);
  self->party = mallette_party_new (flags);
  mallette_party_set_match (self->party, match);

  return self;
}

void
room_free (Room *self)
{
  mallette_referee_stop (self->referee);
  g_object_unref (self->party);
  while (g_main_context_iteration (NULL, FALSE))
    ;
  g_object_unref (self->referee);
  mallette_match_unref (self->match);
  g_free (self);
}

void
room_start (Room *self)
{
  mallette_party_play (self->party, self->referee, self->host);
  mallette_referee_start (self->referee);
}

static void
give_receipt (Handset *self)
{
  if (self && self->is_open && get_picture (self) > self->receipt)
    handset_send (self, "seen %d", self->receipt = get_picture (self));
}

static gboolean
is_showing (Room *self, Handset *handset)
{
  /* A reckoning waits for a tap. */
  return mallette_referee_get_phase (self->referee) == MALLETTE_PHASE_SHOWING &&
         !(handset && handset->is_open && handset->table && handset_is_asked (handset));
}

void
room_settle (Room *self, Handset *handset, Handset *other)
{
  guint n_steps;

  do {
    while (mallette_party_is_busy (self->party) || is_showing (self, handset)) {
      g_main_context_iteration (NULL, TRUE);
      give_receipt (handset);
      give_receipt (other);
    }

    n_steps = mallette_match_get_n_steps (self->match);
    if (mallette_referee_get_phase (self->referee) != MALLETTE_PHASE_RACE)
      mallette_referee_run (self->referee);
  } while (n_steps != mallette_match_get_n_steps (self->match) ||
           mallette_party_is_busy (self->party));
}
