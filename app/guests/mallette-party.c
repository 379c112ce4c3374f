/* The party's life, its secrets and its list of guests. */

#include <gmodule.h>
#include <sys/random.h>

#include "core/mallette-error.h"
#include "core/mallette-paths.h"
#include "mallette-network.h"
#include "mallette-party-private.h"

#define N_CODES 1000000

G_DEFINE_FINAL_TYPE (MalletteParty, mallette_party, G_TYPE_OBJECT)

static guint changed_signal, joined_signal;

static guint64
draw_bits (void)
{
  guint64 bits;

  if (getentropy (&bits, sizeof bits) != 0)
    g_error ("The system has no random generator");

  return bits;
}

char *
mallette_make_secret (void)
{
  return g_strdup_printf ("%016" G_GINT64_MODIFIER "x%016" G_GINT64_MODIFIER "x", draw_bits (),
                          draw_bits ());
}

void
mallette_take_fingerprint (const char *secret, char *fingerprint)
{
  g_autofree char *sum = g_compute_checksum_for_string (G_CHECKSUM_SHA256, secret, -1);

  g_strlcpy (fingerprint, sum, MALLETTE_GUEST_SIZE);
}

void
mallette_party_renew_code (MalletteParty *self)
{
  self->code = (self->code + 1 + draw_bits () % (N_CODES - 1)) % N_CODES;
  self->n_wrong_codes = 0;
}

static void
member_free (gpointer data)
{
  MalletteMember *member = data;

  g_clear_pointer (&member->screen, mallette_screen_free);
  g_free (member->guest.name);
  g_free (member);
}

MalletteMember *
mallette_party_add_member (MalletteParty *self,
                           const char *name,
                           const char *fingerprint,
                           MalletteGuestState state)
{
  static guint n_members;
  MalletteMember *member = g_new0 (MalletteMember, 1);

  member->guest.id = ++n_members;
  member->guest.name = g_strdup (name);
  member->guest.state = state;
  g_strlcpy (member->guest.fingerprint, fingerprint, MALLETTE_GUEST_SIZE);
  g_ptr_array_add (self->members, member);

  return member;
}

MalletteMember *
mallette_party_find_fingerprint (MalletteParty *self, const char *fingerprint)
{
  for (guint i = 0; i < self->members->len; i++) {
    MalletteGuest *guest = self->members->pdata[i];

    if (guest->state != MALLETTE_GUEST_KNOCKING && g_str_equal (guest->fingerprint, fingerprint))
      return self->members->pdata[i];
  }

  return NULL;
}

MalletteMember *
mallette_party_find_name (MalletteParty *self, const char *name)
{
  for (guint i = 0; i < self->members->len; i++) {
    MalletteGuest *guest = self->members->pdata[i];

    if (guest->state != MALLETTE_GUEST_KNOCKING && mallette_is_same_name (guest->name, name))
      return self->members->pdata[i];
  }

  return NULL;
}

void
mallette_party_update (MalletteParty *self)
{
  mallette_party_fill_seats (self);
  for (guint i = 0; i < self->members->len; i++)
    mallette_party_tell_lobby (self, self->members->pdata[i]);
  g_signal_emit (self, changed_signal, 0);
}

static void
drop_member (MalletteParty *self, MalletteMember *member, const char *reason)
{
  MalletteVisitor *visitor = member->visitor;

  g_ptr_array_remove (self->members, member);
  if (visitor) {
    visitor->member = NULL;
    mallette_party_show_out (self, visitor, reason);
  }
}

const MallettePerson *
mallette_party_find_person (MalletteParty *self, const MalletteGuest *guest)
{
  return self->people && *guest->person ? mallette_people_find (self->people, guest->person) : NULL;
}

/* Makes @guest the person of that name, who is added if need be. */
static void
recognize (MalletteParty *self, MalletteGuest *guest)
{
  g_autoptr (GPtrArray) people = mallette_people_list (self->people);
  MallettePerson draft = mallette_people_draft (self->people);
  const MallettePerson *person = NULL;

  for (guint i = 0; i < people->len && !person; i++) {
    if (mallette_is_same_name (mallette_person_get_name (people->pdata[i]), guest->name))
      person = people->pdata[i];
  }

  draft.name = guest->name;
  if (!person)
    person = mallette_people_put (self->people, &draft, 0);

  g_free (guest->name);
  guest->name = g_strdup (mallette_person_get_name (person));
  g_strlcpy (guest->person, person->id, sizeof guest->person);
}

void
mallette_party_admit (MalletteParty *self, MalletteGuest *guest)
{
  MalletteMember *member = (MalletteMember *) guest;
  MalletteMember *namesake = mallette_party_find_name (self, guest->name);
  g_autofree char *secret = mallette_make_secret ();

  g_return_if_fail (guest->state == MALLETTE_GUEST_KNOCKING);

  mallette_take_fingerprint (secret, guest->fingerprint);
  if (self->people)
    recognize (self, guest);
  if (namesake) {
    mallette_party_pass_seat (self, namesake, guest);
    drop_member (self, namesake, "removed");
  }

  mallette_visitor_tell (member->visitor, "secret", "secret", secret);
  mallette_party_let_in (self, member, member->visitor);
  g_signal_emit (self, joined_signal, 0, guest);
}

void
mallette_party_remove (MalletteParty *self, MalletteGuest *guest)
{
  if (guest->state == MALLETTE_GUEST_HERE || guest->state == MALLETTE_GUEST_AWAY) {
    g_free (self->invitation);
    self->invitation = mallette_make_secret ();
    mallette_party_renew_code (self);
    for (guint i = self->visitors->len; i-- > 0;) {
      if (!((MalletteVisitor *) self->visitors->pdata[i])->member)
        mallette_party_show_out (self, self->visitors->pdata[i], NULL);
    }
  }

  mallette_party_pass_seat (self, (MalletteMember *) guest, NULL);
  drop_member (self, (MalletteMember *) guest, "removed");
  mallette_party_update (self);
}

static const MalletteServerInterface *
load_server (GError **error)
{
  g_autofree char *path = mallette_paths_get_helper ("guests", MALLETTE_SERVER_MODULE);
  GModule *module = g_module_open_full (path, G_MODULE_BIND_LOCAL, error);
  gpointer interface;

  if (!module)
    return NULL;

  g_module_make_resident (module);
  if (g_module_symbol (module, MALLETTE_SERVER_SYMBOL, &interface))
    return interface;

  mallette_fail (error, MALLETTE_ERROR_BAD_PLUGIN, "%s", g_module_error ());

  return NULL;
}

static void
stop_server (MalletteParty *self, const char *reason)
{
  while (self->visitors->len > 0)
    mallette_party_show_out (self, self->visitors->pdata[0], reason);
  if (self->server)
    self->module->stop (g_steal_pointer (&self->server), g_object_unref);
}

gboolean
mallette_party_open (MalletteParty *self, const char *where, GError **error)
{
  g_autoptr (GSocket) socket = NULL;
  MalletteServer *server;

  if (!self->module && !(self->module = load_server (error)))
    return FALSE;

  socket = mallette_network_listen (where, error);
  server = socket ? self->module->start (socket, &mallette_party_handlers, self, error) : NULL;
  if (!server)
    return FALSE;

  g_object_ref (self);
  stop_server (self, NULL);
  self->server = server;
  g_free (self->address);
  self->address = mallette_network_describe (socket);
  mallette_party_update (self);

  return TRUE;
}

void
mallette_party_close (MalletteParty *self, gboolean sent_home)
{
  for (guint i = 0; i < self->members->len; i++)
    g_clear_pointer (&((MalletteMember *) self->members->pdata[i])->screen, mallette_screen_free);
  if (self->host) {
    mallette_place_set_seats (self->host, MALLETTE_ALL_SEATS);
    mallette_place_set_overlooked (self->host, FALSE);
  }
  if (self->referee)
    mallette_referee_set_stand_ins (self->referee, 0);
  g_clear_object (&self->host);
  g_clear_object (&self->referee);
  g_clear_pointer (&self->match, mallette_match_unref);

  stop_server (self, sent_home ? "home" : NULL);
  g_ptr_array_set_size (self->members, 0);
}

static void
mallette_party_finalize (GObject *object)
{
  MalletteParty *self = MALLETTE_PARTY (object);

  mallette_party_close (self, FALSE);
  g_thread_pool_free (self->house.painters, FALSE, TRUE);
  g_ptr_array_unref (self->visitors);
  g_ptr_array_unref (self->members);
  g_clear_object (&self->people);
  g_free (self->address);
  g_free (self->invitation);

  G_OBJECT_CLASS (mallette_party_parent_class)->finalize (object);
}

static void
mallette_party_class_init (MallettePartyClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mallette_party_finalize;

  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
  joined_signal = g_signal_new ("joined", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
mallette_party_init (MalletteParty *self)
{
  self->house.painters = mallette_painters_new ();
  self->invitation = mallette_make_secret ();
  self->visitors = g_ptr_array_new_with_free_func (g_free);
  self->members = g_ptr_array_new_with_free_func (member_free);
  mallette_party_renew_code (self);
}

MalletteParty *
mallette_party_new (MallettePartyFlags flags)
{
  MalletteParty *self = g_object_new (MALLETTE_TYPE_PARTY, NULL);

  self->flags = flags;
  self->house.is_instant = (flags & MALLETTE_PARTY_INSTANT) != 0;

  return self;
}

const char *
mallette_party_get_address (MalletteParty *self)
{
  return self->address;
}

/* After the #, the secret goes in no request line and no log. */
char *
mallette_party_dup_invitation (MalletteParty *self)
{
  return g_strdup_printf ("http://%s/#%s", self->address ? self->address : "", self->invitation);
}

GBytes *
mallette_party_dup_qr_code (MalletteParty *self)
{
  g_autofree char *invitation = mallette_party_dup_invitation (self);

  return self->module->encode_qr (invitation);
}

int
mallette_party_get_code (MalletteParty *self)
{
  return self->code;
}

GPtrArray *
mallette_party_get_guests (MalletteParty *self)
{
  return self->members;
}

void
mallette_party_set_people (MalletteParty *self, MallettePeople *people)
{
  g_set_object (&self->people, people);
}

void
mallette_party_allow_hints (MalletteParty *self, gboolean allowed)
{
  self->house.allows_hints = allowed;
  mallette_party_fill_seats (self);
}

void
mallette_party_restyle (MalletteParty *self)
{
  for (guint i = 0; i < self->members->len; i++) {
    MalletteMember *member = self->members->pdata[i];

    if (member->screen)
      mallette_screen_restyle (member->screen);
  }
}

void
mallette_party_retranslate (MalletteParty *self)
{
  for (guint i = 0; i < self->visitors->len; i++)
    mallette_visitor_tell (self->visitors->pdata[i], "reload", NULL, NULL);
}

gboolean
mallette_party_is_busy (MalletteParty *self)
{
  for (guint i = 0; i < self->members->len; i++) {
    MalletteMember *member = self->members->pdata[i];

    if (member->screen && mallette_screen_is_busy (member->screen))
      return TRUE;
  }

  return FALSE;
}
