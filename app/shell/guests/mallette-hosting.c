#include "mallette-hosting.h"

#include <glib/gi18n-lib.h>
#include <gtk/gtk.h>

#include "shell/mallette-settings.h"

#define LONELY_S 60

struct _MalletteHosting
{
  GObject parent_instance;

  MalletteParty *party;
  char *problem;
  guint lonely_timeout;
  gboolean is_lonely;
  guint inhibition;

  MalletteMatch *awaited; /* the last whose guests were waited for */
  MalletteMatch *match;
  MalletteReferee *referee;
  MallettePlace *place;
};

G_DEFINE_FINAL_TYPE (MalletteHosting, mallette_hosting, G_TYPE_OBJECT)

static guint changed_signal, joined_signal;

static void
mallette_hosting_class_init (MalletteHostingClass *klass)
{
  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
  joined_signal = g_signal_new ("joined", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
follow_settings (MalletteHosting *self)
{
  if (self->party)
    mallette_party_allow_hints (self->party,
                                g_settings_get_boolean (mallette_settings_get (), "guest-hints"));
}

static void
mallette_hosting_init (MalletteHosting *self)
{
  g_signal_connect_swapped (mallette_settings_get (), "changed::guest-hints",
                            G_CALLBACK (follow_settings), self);
}

MalletteHosting *
mallette_hosting_get (void)
{
  static MalletteHosting *self;

  if (!self)
    self = g_object_new (MALLETTE_TYPE_HOSTING, NULL);

  return self;
}

MalletteParty *
mallette_hosting_get_party (void)
{
  return mallette_hosting_get ()->party;
}

const char *
mallette_hosting_get_problem (void)
{
  return mallette_hosting_get ()->problem;
}

gboolean
mallette_hosting_is_lonely (void)
{
  return mallette_hosting_get ()->is_lonely;
}

gboolean
mallette_hosting_has_phone (const char *person)
{
  MalletteParty *party = mallette_hosting_get_party ();
  GPtrArray *guests = party ? mallette_party_get_guests (party) : NULL;

  for (guint i = 0; *person && guests && i < guests->len; i++) {
    if (g_str_equal (((MalletteGuest *) guests->pdata[i])->person, person))
      return TRUE;
  }

  return FALSE;
}

static void
forget_loneliness (MalletteHosting *self)
{
  g_clear_handle_id (&self->lonely_timeout, g_source_remove);
  self->is_lonely = FALSE;
}

static gboolean
lonely_cb (gpointer data)
{
  MalletteHosting *self = data;

  self->lonely_timeout = 0;
  self->is_lonely = TRUE;
  g_signal_emit (self, changed_signal, 0);

  return G_SOURCE_REMOVE;
}

static void
party_changed_cb (MalletteHosting *self)
{
  GPtrArray *guests = mallette_party_get_guests (self->party);

  for (guint i = 0; i < guests->len; i++) {
    if (((MalletteGuest *) guests->pdata[i])->state != MALLETTE_GUEST_EXPECTED)
      forget_loneliness (self);
  }
  g_signal_emit (self, changed_signal, 0);
}

/* Whoever comes is at the table, for the next game. */
static void
joined_cb (MalletteHosting *self, const MalletteGuest *guest)
{
  MallettePeople *people = mallette_settings_get_people ();
  const MallettePerson *person = mallette_people_find (people, guest->person);
  g_autoptr (GPtrArray) table = mallette_people_list_table (people);
  g_autoptr (GPtrArray) ids = g_ptr_array_new_null_terminated (0, NULL, TRUE);

  if (!g_ptr_array_find (table, person, NULL)) {
    g_ptr_array_add (table, (gpointer) person);
    for (guint i = 0; i < table->len; i++)
      g_ptr_array_add (ids, ((MallettePerson *) table->pdata[i])->id);
    mallette_people_set_table (people, (const char *const *) ids->pdata);
  }
  g_signal_emit (self, joined_signal, 0, person);
}

static void
lay_table (MalletteHosting *self)
{
  /* An old game that is only being read is the host's alone. */
  gboolean is_shared = self->match && (!mallette_match_is_finished (self->match) ||
                                       self->match == mallette_party_get_match (self->party));

  mallette_party_set_match (self->party, is_shared ? self->match : NULL);
  if (is_shared)
    mallette_party_play (self->party, self->referee, self->place);
}

/* Nobody touches a computer that is only the table, and it would go to sleep. */
static void
keep_awake (MalletteHosting *self, gboolean awake)
{
  GtkApplication *application = GTK_APPLICATION (g_application_get_default ());

  if (awake)
    self->inhibition = gtk_application_inhibit (
      application, gtk_application_get_active_window (application),
      GTK_APPLICATION_INHIBIT_IDLE | GTK_APPLICATION_INHIBIT_SUSPEND, _ ("Invités"));
  else if (self->inhibition && application)
    gtk_application_uninhibit (application, self->inhibition);
}

void
mallette_hosting_invite (const char *address)
{
  MalletteHosting *self = mallette_hosting_get ();
  g_autofree char *usual = g_settings_get_string (mallette_settings_get (), "guest-address");
  g_autoptr (MalletteParty) party = NULL;
  g_autoptr (GError) error = NULL;

  if (self->party && !address)
    return;

  party = self->party ? g_object_ref (self->party) : mallette_party_new (MALLETTE_PARTY_ATTENDED);
  g_clear_pointer (&self->problem, g_free);

  if (!mallette_party_open (party, address ? address : *usual ? usual : NULL, &error)) {
    self->problem = g_strdup (error->message);
  } else if (!self->party) {
    self->party = g_steal_pointer (&party);
    self->lonely_timeout = g_timeout_add_seconds (LONELY_S, lonely_cb, self);
    mallette_party_set_people (self->party, mallette_settings_get_people ());
    follow_settings (self);
    keep_awake (self, TRUE);
    if (self->match)
      lay_table (self);
    else
      mallette_party_set_match (self->party, self->awaited);
    g_signal_connect_swapped (self->party, "changed", G_CALLBACK (party_changed_cb), self);
    g_signal_connect_swapped (self->party, "joined", G_CALLBACK (joined_cb), self);
  }

  g_signal_emit (self, changed_signal, 0);
}

static void
close_party (MalletteHosting *self, gboolean sent_home)
{
  g_autoptr (MalletteParty) party = g_steal_pointer (&self->party);

  forget_loneliness (self);
  g_clear_pointer (&self->problem, g_free);
  if (!party)
    return;

  g_signal_handlers_disconnect_by_data (party, self);
  keep_awake (self, FALSE);
  mallette_party_close (party, sent_home);
  g_signal_emit (self, changed_signal, 0);
}

void
mallette_hosting_send_home (void)
{
  MalletteHosting *self = mallette_hosting_get ();
  MalletteMatch *match = self->party ? mallette_party_get_match (self->party) : NULL;

  for (int seat = 0; match && seat < mallette_match_get_setup (match)->n_seats; seat++)
    *mallette_match_get_seat (match, seat)->guest = '\0';
  close_party (self, TRUE);
}

void
mallette_hosting_stop (void)
{
  close_party (mallette_hosting_get (), FALSE);
  mallette_hosting_set_table (NULL, NULL, NULL);
}

static void
set_match (MalletteMatch **member, MalletteMatch *match)
{
  if (match)
    mallette_match_ref (match);
  g_clear_pointer (member, mallette_match_unref);
  *member = match;
}

static void
keep_table (MalletteHosting *self,
            MalletteMatch *match,
            MalletteReferee *referee,
            MallettePlace *place)
{
  set_match (&self->match, match);
  g_set_object (&self->place, place);
  g_set_object (&self->referee, referee);
}

gboolean
mallette_hosting_awaits (MalletteMatch *match)
{
  MalletteHosting *self = mallette_hosting_get ();
  gboolean has_guests = FALSE;

  MALLETTE_FOR_EACH_BIT (seat, mallette_match_get_people (match))
    has_guests |= *mallette_match_get_seat (match, seat)->guest != '\0';
  if (!has_guests || match == self->awaited || mallette_match_is_finished (match))
    return FALSE;

  keep_table (self, NULL, NULL, NULL);
  set_match (&self->awaited, match);
  if (self->party)
    mallette_party_set_match (self->party, match);
  mallette_hosting_invite (NULL);

  return !self->party || !mallette_party_is_full (self->party);
}

void
mallette_hosting_set_table (MalletteMatch *match, MalletteReferee *referee, MallettePlace *place)
{
  MalletteHosting *self = mallette_hosting_get ();

  set_match (&self->awaited, NULL);
  keep_table (self, match, referee, place);
  if (self->party)
    lay_table (self);
}

void
mallette_hosting_restyle (void)
{
  if (mallette_hosting_get_party ())
    mallette_party_restyle (mallette_hosting_get_party ());
}

void
mallette_hosting_retranslate (void)
{
  if (mallette_hosting_get_party ())
    mallette_party_retranslate (mallette_hosting_get_party ());
  g_signal_emit (mallette_hosting_get (), changed_signal, 0);
}
