#include "mallette-art.h"

#include <librsvg/rsvg.h>

#define FOLDER "/io/github/mallette/Mallette/art"
#define UNITS 100
#define MAX_HANDLES 256 /* more than any one table uses */

/* Handles by name and tint. A handle is for one thread, and thumbnails are drawn in another. */
static GPrivate thread_handles = G_PRIVATE_INIT ((GDestroyNotify) g_hash_table_unref);

static gboolean
append_tinted (const GMatchInfo *match, GString *text, gpointer tint)
{
  g_autofree char *written = g_match_info_fetch (match, 0);
  guint32 colour = g_ascii_strtoull (written + 1, NULL, 16);
  int red = colour >> 16, green = colour >> 8 & 0xff, blue = colour & 0xff;

  /* The green is how much white the shade holds, and the rest of the red how much tint. */
  if (red == blue && red > green)
    g_string_append_printf (text, "#%06x",
                            mallette_blend (0, GPOINTER_TO_UINT (tint), (red - green) / 255.0) +
                              green * 0x010101);
  else
    g_string_append (text, written);

  return FALSE;
}

static char *
apply_tint (GBytes *svg, guint32 tint)
{
  static GRegex *colour;

  if (g_once_init_enter (&colour))
    g_once_init_leave (&colour,
                       g_regex_new ("(?<!url\\(|href=.)#[[:xdigit:]]{6}\\b", G_REGEX_RAW, 0, NULL));

  return g_regex_replace_eval (colour, g_bytes_get_data (svg, NULL), -1, 0, 0, append_tinted,
                               GUINT_TO_POINTER (tint), NULL);
}

static RsvgHandle *
load (const char *name, guint32 tint, GError **error)
{
  g_autofree char *path = g_strdup_printf (FOLDER "/%s.svg", name);
  g_autoptr (GBytes) svg = g_resources_lookup_data (path, G_RESOURCE_LOOKUP_FLAGS_NONE, error);
  g_autofree char *tinted = NULL;
  const char *text;

  if (!svg)
    return NULL;

  tinted = tint ? apply_tint (svg, tint) : NULL;
  text = tinted ? tinted : g_bytes_get_data (svg, NULL);

  return rsvg_handle_new_from_data ((const guint8 *) text, strlen (text), error);
}

static RsvgHandle *
get_handle (const char *name, guint32 tint, GError **error)
{
  GHashTable *handles = g_private_get (&thread_handles);
  g_autofree char *key = g_strdup_printf ("%s#%x", name, tint);
  RsvgHandle *handle;

  if (!handles) {
    handles = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_object_unref);
    g_private_set (&thread_handles, handles);
  }

  handle = g_hash_table_lookup (handles, key);
  if (handle)
    return handle;

  if (g_hash_table_size (handles) == MAX_HANDLES)
    g_hash_table_remove_all (handles);
  handle = load (name, tint, error);
  if (handle)
    g_hash_table_insert (handles, g_steal_pointer (&key), handle);

  return handle;
}

/* Draws the page in its own units, round the origin. */
static gboolean
render (cairo_t *cr, RsvgHandle *handle, GError **error)
{
  RsvgRectangle page;
  gboolean has_page;

  rsvg_handle_get_intrinsic_dimensions (handle, NULL, NULL, NULL, NULL, &has_page, &page);
  if (!has_page) {
    g_set_error_literal (error, RSVG_ERROR, RSVG_ERROR_FAILED, "it has no viewBox");
    return FALSE;
  }

  page.x = -page.width / 2;
  page.y = -page.height / 2;

  return rsvg_handle_render_document (handle, cr, &page, error);
}

/* The picture's 100 units lie on @rect, which is then turned about its middle. */
static void
draw (cairo_t *cr, const char *name, MalletteRect rect, double angle, guint32 tint)
{
  g_autoptr (GError) error = NULL;
  RsvgHandle *handle;

  if (rect.width == 0 || rect.height == 0 || !mallette_is_painting (cr))
    return;

  cairo_new_path (cr);
  cairo_save (cr);
  cairo_translate (cr, rect.x + rect.width / 2, rect.y + rect.height / 2);
  cairo_rotate (cr, angle);
  cairo_scale (cr, rect.width / UNITS, rect.height / UNITS);
  handle = get_handle (name, tint, &error);
  if (!handle || !render (cr, handle, &error))
    g_critical ("Cannot draw the picture %s: %s", name, error->message);
  cairo_restore (cr);
  cairo_new_path (cr);
}

void
mallette_draw_art (cairo_t *cr, const char *name, MallettePoint centre, double size, guint32 tint)
{
  mallette_draw_art_turned (cr, name, centre, size, 0, tint);
}

void
mallette_draw_art_turned (cairo_t *cr,
                          const char *name,
                          MallettePoint centre,
                          double size,
                          double angle,
                          guint32 tint)
{
  draw (cr, name, mallette_rect_around (centre, size, fabs (size)), angle, tint);
}

void
mallette_draw_art_over (cairo_t *cr, const char *name, MalletteRect rect, guint32 tint)
{
  draw (cr, name, rect, 0, tint);
}
