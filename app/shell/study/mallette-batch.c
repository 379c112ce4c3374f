#include "mallette-batch.h"

#include <gio/gio.h>

#include "core/files/mallette-frozen.h"
#include "shell/widgets/mallette-excerpt.h"

#define FULL_SIZE (256 * 1024)
#define MAX_TAG_LENGTH 80
#define FASTEST_LEVEL 1

typedef struct
{
  guint32 match; /* where each starts */
  guint32 texts : 30;
  guint32 is_readable : 1;
  guint32 has_moves : 1;
} Entry;

struct _MalletteBatch
{
  guint first;
  GArray *entries;
  GString *texts;
  GString *frozen; /* until it is sealed; then */
  GBytes *compressed;
};

/* In the order of the seats, as the players are named. */
static char *
describe_result (MalletteMatch *match)
{
  MalletteResult result;

  if (mallette_match_get_setup (match)->n_seats != 2 || !mallette_match_get_result (match, &result))
    return NULL;
  if (!(mallette_match_get_game (match)->flags & MALLETTE_GAME_CLOCKS) &&
      mallette_match_get_ending (match, NULL) == MALLETTE_ENDING_NONE)
    return g_strdup_printf ("%d–%d", result.scores[0], result.scores[1]);

  return g_strdup (result.winners == 1 ? "1–0" : result.winners == 2 ? "0–1" : "½–½");
}

/* Records fill what is not known with signs. */
static const char *
find_tag (MalletteMatch *match, const char *name)
{
  const char *value = mallette_match_get_tag (match, name);

  return value && value[strspn (value, "?.*- ")] ? value : NULL;
}

static char *
shorten (const char *tag)
{
  return tag ? mallette_excerpt (tag, MAX_TAG_LENGTH) : NULL;
}

static gboolean
has_players (MalletteMatch *match)
{
  for (int seat = 0; seat < mallette_match_get_setup (match)->n_seats; seat++) {
    const MalletteSeat *entry = mallette_match_get_seat (match, seat);

    /* Collections of problems name the colours. */
    if (!entry->unnamed &&
        !g_strv_contains ((const char *[]){ "White", "Black", "Red", NULL }, entry->name))
      return TRUE;
  }

  return FALSE;
}

/* The tag that names it better than its players do, or NULL. */
static const char *
find_heading (MalletteMatch *match)
{
  const char *chapter = find_tag (match, "ChapterName");

  return chapter || has_players (match) ? chapter : find_tag (match, "Event");
}

static char *
make_heading (MalletteMatch *match)
{
  const char *names[MALLETTE_MAX_SEATS + 1] = { NULL }, *heading = find_heading (match);
  /* A study names each chapter after itself: "Endings: Lucena". */
  const char *colon = heading && heading == find_tag (match, "Event") ? strstr (heading, ": ")
                                                                      : NULL;

  if (heading || !has_players (match))
    return shorten (colon && colon[2] ? colon + 2 : heading);

  mallette_match_get_names (match, names);

  return g_strjoinv (" – ", (GStrv) names);
}

static void
add_detail (GString *text, const char *value)
{
  g_autofree char *excerpt = shorten (value);

  if (excerpt)
    g_string_append_printf (text, "%s%s", text->len > 0 ? " · " : "", excerpt);
}

static char *
make_details (MalletteMatch *match)
{
  const char *tag = find_tag (match, "Date") ? find_tag (match, "Date")
                                             : find_tag (match, "UTCDate");
  /* "1857.??.??" is 1857. */
  const char *unknown = tag ? strstr (tag, ".?") : NULL, *site = find_tag (match, "Site");
  g_autofree char *date = unknown ? g_strndup (tag, unknown - tag) : g_strdup (tag);
  GString *text = g_string_new (NULL);

  add_detail (text, date);
  add_detail (text, find_heading (match) ? NULL : find_tag (match, "Event"));
  add_detail (text, site && strstr (site, "://") ? NULL : site);

  return g_string_free (text, FALSE);
}

/* Takes @text, which may be NULL. */
static void
add_text (MalletteBatch *self, char *text)
{
  g_string_append_c (g_string_append (self->texts, text ? text : ""), '\0');
  g_free (text);
}

static GBytes *
convert (GConverter *converter, gconstpointer data, gsize size)
{
  g_autoptr (GOutputStream) memory = g_memory_output_stream_new_resizable ();
  g_autoptr (GOutputStream) stream = g_converter_output_stream_new (memory, converter);

  g_output_stream_write_all (stream, data, size, NULL, NULL, NULL);
  g_output_stream_close (stream, NULL, NULL);

  /* A copy has no room to spare. */
  return g_bytes_new (g_memory_output_stream_get_data (G_MEMORY_OUTPUT_STREAM (memory)),
                      g_memory_output_stream_get_data_size (G_MEMORY_OUTPUT_STREAM (memory)));
}

MalletteBatch *
mallette_batch_new (guint first)
{
  MalletteBatch *self = g_atomic_rc_box_new0 (MalletteBatch);

  self->first = first;
  self->entries = g_array_new (FALSE, FALSE, sizeof (Entry));
  self->texts = g_string_new (NULL);
  self->frozen = g_string_new (NULL);

  return self;
}

MalletteBatch *
mallette_batch_ref (MalletteBatch *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
batch_clear (gpointer data)
{
  MalletteBatch *self = data;

  g_array_unref (self->entries);
  g_string_free (self->texts, TRUE);
  if (self->frozen)
    g_string_free (self->frozen, TRUE);
  g_clear_pointer (&self->compressed, g_bytes_unref);
}

void
mallette_batch_unref (MalletteBatch *self)
{
  g_atomic_rc_box_release_full (self, batch_clear);
}

gboolean
mallette_batch_add (MalletteBatch *self, MalletteMatch *match, const GError *error)
{
  Entry entry = { self->frozen->len, self->texts->len, match != NULL,
                  match && mallette_match_get_length (match) > 0 };

  g_array_append_val (self->entries, entry);
  add_text (self, match ? make_details (match)
                        : mallette_excerpt (error->message, MALLETTE_MAX_MESSAGE_LENGTH));
  if (match) {
    add_text (self, make_heading (match));
    add_text (self, describe_result (match));
    add_text (self, shorten (find_tag (match, "Round")));
    mallette_match_freeze (match, self->frozen);
  }

  return self->frozen->len + self->texts->len < FULL_SIZE;
}

void
mallette_batch_seal (MalletteBatch *self)
{
  g_autoptr (GZlibCompressor)
    compressor = g_zlib_compressor_new (G_ZLIB_COMPRESSOR_FORMAT_RAW, FASTEST_LEVEL);

  self->compressed = convert (G_CONVERTER (compressor), self->frozen->str, self->frozen->len);
  g_string_free (g_steal_pointer (&self->frozen), TRUE);
}

guint
mallette_batch_get_end (const MalletteBatch *self)
{
  return self->first + self->entries->len;
}

static const Entry *
get_entry (const MalletteBatch *self, guint index)
{
  return &g_array_index (self->entries, Entry, index - self->first);
}

MalletteBlurb
mallette_batch_get_blurb (const MalletteBatch *self, guint index)
{
  const Entry *entry = get_entry (self, index);
  MalletteBlurb blurb = {
    entry->is_readable, entry->has_moves, "", "", "", self->texts->str + entry->texts
  };

  if (entry->is_readable) {
    blurb.heading = strchr (blurb.details, '\0') + 1;
    blurb.result = strchr (blurb.heading, '\0') + 1;
    blurb.round = strchr (blurb.result, '\0') + 1;
  }

  return blurb;
}

MalletteMatch *
mallette_batch_thaw (const MalletteBatch *self, guint index)
{
  g_autoptr (GZlibDecompressor)
    decompressor = g_zlib_decompressor_new (G_ZLIB_COMPRESSOR_FORMAT_RAW);
  g_autoptr (GBytes)
    frozen = convert (G_CONVERTER (decompressor), g_bytes_get_data (self->compressed, NULL),
                      g_bytes_get_size (self->compressed));

  return mallette_match_thaw ((const char *) g_bytes_get_data (frozen, NULL) +
                              get_entry (self, index)->match);
}
