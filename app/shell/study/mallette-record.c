#include "mallette-record.h"

#include <glib/gi18n-lib.h>

#include "core/mallette-line.h"
#include "shell/widgets/mallette-excerpt.h"

#define MAX_TAG_LENGTH 80
#define DIGEST_LENGTH 20

G_DEFINE_FINAL_TYPE (MalletteRecord, mallette_record, G_TYPE_OBJECT)

static void
mallette_record_finalize (GObject *object)
{
  MalletteRecord *self = MALLETTE_RECORD (object);

  g_clear_pointer (&self->match, mallette_match_unref);
  g_clear_error (&self->error);
  g_free (self->result);
  g_clear_pointer (&self->original, mallette_match_unref);
  g_free (self->origin);

  G_OBJECT_CLASS (mallette_record_parent_class)->finalize (object);
}

static void
mallette_record_class_init (MalletteRecordClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mallette_record_finalize;
}

static void
mallette_record_init (MalletteRecord *self)
{
}

/* In the order of the seats, as the players are named. */
static char *
describe_result (MalletteMatch *match)
{
  MalletteResult result;

  if (!match || mallette_match_get_setup (match)->n_seats != 2 ||
      !mallette_match_get_result (match, &result))
    return g_strdup ("");
  if (!(mallette_match_get_game (match)->flags & MALLETTE_GAME_CLOCKS) &&
      mallette_match_get_ending (match, NULL) == MALLETTE_ENDING_NONE)
    return g_strdup_printf ("%d–%d", result.scores[0], result.scores[1]);

  return g_strdup (result.winners == 1 ? "1–0" : result.winners == 2 ? "0–1" : "½–½");
}

MalletteRecord *
mallette_record_new (guint index, MalletteMatch *match, const GError *error)
{
  MalletteRecord *self = g_object_new (MALLETTE_TYPE_RECORD, NULL);

  self->index = index;
  self->result = describe_result (match);
  self->match = match ? mallette_match_ref (match) : NULL;
  self->error = match ? NULL : g_error_copy (error);

  return self;
}

static void
digest_text (GChecksum *sum, const char *text)
{
  g_checksum_update (sum, (const guchar *) (text ? text : ""), text ? strlen (text) + 1 : 1);
}

static void
digest_node (GChecksum *sum, const MalletteNode *node)
{
  const MalletteNotes *notes = mallette_node_get_notes (node);
  g_autofree char *step = g_strdup_printf ("%u %u", mallette_node_get_depth (node),
                                           (guint) mallette_node_get_step (node).move);

  digest_text (sum, step);
  if (notes) {
    digest_text (sum, notes->introduction);
    digest_text (sum, notes->comment);
    g_checksum_update (sum, notes->glyphs->data, notes->glyphs->len);
  }
}

/* A record is known by what it says, wherever its file is and whatever else that holds. */
static char *
name_origin (MalletteMatch *match)
{
  g_autoptr (GChecksum) sum = g_checksum_new (G_CHECKSUM_SHA256);
  const char *name, *value;

  digest_text (sum, mallette_match_get_start_position (match));
  for (int i = 0; i < mallette_match_get_setup (match)->n_seats; i++) {
    const MalletteSeat *seat = mallette_match_get_seat (match, i);

    digest_text (sum, seat->unnamed ? NULL : seat->name);
  }
  for (guint i = 0; mallette_match_get_nth_tag (match, i, &name, &value); i++) {
    digest_text (sum, name);
    digest_text (sum, value);
  }
  for (const MalletteNode *node = mallette_match_get_root (match); node;
       node = mallette_node_walk (node))
    digest_node (sum, node);

  return g_strdup_printf ("%s_%.*s", mallette_match_get_game (match)->id, DIGEST_LENGTH,
                          g_checksum_get_string (sum));
}

char *
mallette_record_open (MalletteRecord *self, MalletteStore *store)
{
  g_autofree char *name = NULL;
  MalletteMatch *copy;

  if (!self->original) {
    self->original = mallette_match_ref (self->match);
    self->origin = name_origin (self->match);
  }

  name = store ? mallette_store_find_copy (store, self->origin) : NULL;
  copy = name ? mallette_store_load (store, name, NULL) : NULL;
  mallette_match_unref (self->match);
  self->match = copy ? copy : mallette_match_copy (self->original);

  return copy ? g_steal_pointer (&name) : NULL;
}

/* Records fill what is not known with signs. */
static const char *
find_tag (MalletteRecord *self, const char *name)
{
  const char *value = self->match ? mallette_match_get_tag (self->match, name) : NULL;

  return value && value[strspn (value, "?.*- ")] ? value : NULL;
}

static gboolean
has_players (MalletteRecord *self)
{
  for (int seat = 0; seat < mallette_match_get_setup (self->match)->n_seats; seat++) {
    const MalletteSeat *entry = mallette_match_get_seat (self->match, seat);

    /* Collections of problems name the colours. */
    if (!entry->unnamed &&
        !g_strv_contains ((const char *[]){ "White", "Black", "Red", NULL }, entry->name))
      return TRUE;
  }

  return FALSE;
}

/* The tag that names it better than its players do, or NULL. */
static const char *
find_heading (MalletteRecord *self)
{
  const char *chapter = find_tag (self, "ChapterName");

  return chapter || has_players (self) ? chapter : find_tag (self, "Event");
}

char *
mallette_record_get_title (MalletteRecord *self)
{
  const char *names[MALLETTE_MAX_SEATS + 1] = { NULL }, *heading, *colon;

  if (!self->match)
    return g_strdup (_ ("Partie illisible"));

  heading = find_heading (self);
  /* A study names each chapter after itself: "Endings: Lucena". */
  colon = heading && heading == find_tag (self, "Event") ? strstr (heading, ": ") : NULL;
  if (heading)
    return mallette_excerpt (colon && colon[2] ? colon + 2 : heading, MAX_TAG_LENGTH);

  if (!has_players (self))
    return g_strdup_printf (mallette_match_get_length (self->match) > 0
                              /* Translators: %u is its number in a file. */
                              ? _ ("Partie %u")
                              /* Translators: %u is its number in a file. */
                              : _ ("Position %u"),
                            self->index + 1);

  mallette_match_get_names (self->match, names);

  return g_strjoinv (" – ", (GStrv) names);
}

static void
add_detail (GString *text, const char *format, const char *value)
{
  g_autofree char *excerpt = value ? mallette_excerpt (value, MAX_TAG_LENGTH) : NULL;

  if (!excerpt)
    return;

  g_string_append (text, text->len > 0 ? " · " : "");
  g_string_append_printf (text, format, excerpt);
}

/* "1857.??.??" is 1857. */
static char *
get_date (MalletteRecord *self)
{
  const char *tag = find_tag (self, "Date") ? find_tag (self, "Date") : find_tag (self, "UTCDate");
  const char *unknown = tag ? strstr (tag, ".?") : NULL;

  return unknown ? g_strndup (tag, unknown - tag) : g_strdup (tag);
}

char *
mallette_record_get_details (MalletteRecord *self)
{
  const char *site = find_tag (self, "Site"), *event = find_tag (self, "Event");
  g_autofree char *date = get_date (self);
  GString *text;

  if (!self->match)
    return mallette_excerpt (self->error->message, MALLETTE_MAX_MESSAGE_LENGTH);

  text = g_string_new (NULL);
  /* Translators: %s is the number of a round of a tournament. */
  add_detail (text, _ ("Ronde %s"), find_tag (self, "Round"));
  add_detail (text, "%s", date);
  add_detail (text, "%s", find_heading (self) ? NULL : event);
  add_detail (text, "%s", site && strstr (site, "://") ? NULL : site);

  return g_string_free (text, FALSE);
}
