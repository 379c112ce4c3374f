#include "mallette-record.h"

#include <glib/gi18n-lib.h>

#define DIGEST_LENGTH 20

G_DEFINE_FINAL_TYPE (MalletteRecord, mallette_record, G_TYPE_OBJECT)

static void
mallette_record_finalize (GObject *object)
{
  MalletteRecord *self = MALLETTE_RECORD (object);

  g_clear_pointer (&self->match, mallette_match_unref);
  mallette_batch_unref (self->batch);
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

MalletteRecord *
mallette_record_new (MalletteBatch *batch, guint index)
{
  MalletteRecord *self = g_object_new (MALLETTE_TYPE_RECORD, NULL);

  self->index = index;
  self->batch = mallette_batch_ref (batch);
  self->blurb = mallette_batch_get_blurb (batch, index);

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

gboolean
mallette_record_is_same (MalletteRecord *self, MalletteRecord *other)
{
  g_autoptr (MalletteMatch) match = mallette_batch_thaw (other->batch, other->index);
  g_autofree char *origin = name_origin (match);

  return g_str_equal (origin, self->origin);
}

char *
mallette_record_open (MalletteRecord *self, MalletteStore *store)
{
  g_autoptr (MalletteMatch) original = mallette_batch_thaw (self->batch, self->index);
  g_autofree char *name = NULL;
  MalletteMatch *copy;

  if (!self->origin)
    self->origin = name_origin (original);

  name = store ? mallette_store_find_copy (store, self->origin) : NULL;
  copy = name ? mallette_store_load (store, name, NULL) : NULL;
  g_clear_pointer (&self->match, mallette_match_unref);
  self->match = copy ? copy : g_steal_pointer (&original);

  return copy ? g_steal_pointer (&name) : NULL;
}

char *
mallette_record_get_title (MalletteRecord *self)
{
  if (!self->blurb.is_readable)
    return g_strdup (_ ("Partie illisible"));
  if (*self->blurb.heading)
    return g_strdup (self->blurb.heading);

  return g_strdup_printf (self->blurb.has_moves
                            /* Translators: %u is its number in a file. */
                            ? _ ("Partie %u")
                            /* Translators: %u is its number in a file. */
                            : _ ("Position %u"),
                          self->index + 1);
}

char *
mallette_record_get_details (MalletteRecord *self)
{
  g_autofree char *round = NULL;

  if (!*self->blurb.round)
    return g_strdup (self->blurb.details);

  /* Translators: %s is the number of a round of a tournament. */
  round = g_strdup_printf (_ ("Ronde %s"), self->blurb.round);

  return g_strjoin (*self->blurb.details ? " · " : "", round, self->blurb.details, NULL);
}
