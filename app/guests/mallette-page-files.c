#include "mallette-page-files.h"

#include <glib/gi18n-lib.h>

#include "core/mallette-language.h"
#include "kit/stage/mallette-preferences.h"
#include "mallette-atlas.h"

/* They are in the server's module. */
#define PAGE_RESOURCES "/io/github/mallette/Mallette/guests"
#define FACE_SIZE 144
#define N_LIKENESSES (2 * MALLETTE_LIKENESS_UNMARKED)

/* The page has {{key}} wherever one goes. */
static const struct
{
  const char *key;
  const char *text;
} texts[] = {
  { "welcome", N_ ("Prenez place") },
  { "name", N_ ("Votre nom") },
  { "join", N_ ("Rejoindre") },
  /* Translators: %s is a name. */
  { "known", N_ ("Continuer comme %s") },
  { "code", N_ ("Code affiché sur l’ordinateur") },
  { "closed", N_ ("Pour jouer, ouvrez l’invitation de l’hôte.") },
  { "knocking", N_ ("L’hôte doit vous laisser entrer…") },
  /* Translators: %s is a name. */
  { "greeting", N_ ("Bonjour, %s") },
  { "waiting", N_ ("La partie va bientôt commencer.") },
  { "choosing", N_ ("L’hôte choisit un jeu.") },
  { "home", N_ ("C’est fini. Merci d’avoir joué !") },
  { "removed", N_ ("L’hôte ne vous a pas gardé de place.") },
  { "replaced", N_ ("Vous jouez dans un autre onglet.") },
  { "here", N_ ("Jouer ici") },
  { "lost", N_ ("Reconnexion…") },
  { "back", N_ ("Reprendre ma place") },
  { "resign", N_ ("Abandonner…") },
  { "confirm", N_ ("Abandonner") },
  { "stay", N_ ("Continuer la partie") },
  { "log", N_ ("Journal") },
  { "rules", N_ ("Règles") },
  { "hint", N_ ("Conseil") },
  { "sound", N_ ("Sons") },
  { "close", N_ ("Fermer") },
};

static const struct
{
  const char *suffix;
  const char *type;
} types[] = {
  { ".html", "text/html; charset=utf-8" },
  { ".css", "text/css; charset=utf-8" },
  { ".js", "text/javascript; charset=utf-8" },
  { ".svg", "image/svg+xml" },
};

static GBytes *
fill_page (GBytes *template)
{
  GString *page = g_string_new (g_bytes_get_data (template, NULL));

  g_string_replace (page, "{{language}}", mallette_language_get (), 0);
  for (guint i = 0; i < G_N_ELEMENTS (texts); i++) {
    g_autofree char *mark = g_strdup_printf ("{{%s}}", texts[i].key);
    g_autofree char *text = g_markup_escape_text (g_dgettext (GETTEXT_PACKAGE, texts[i].text), -1);

    g_string_replace (page, mark, text, 0);
  }

  return g_string_free_to_bytes (page);
}

static GBytes *
draw_face (guint likeness)
{
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, FACE_SIZE, FACE_SIZE);
  cairo_t *cr = cairo_create (image);
  GByteArray *file = g_byte_array_new ();

  cairo_translate (cr, FACE_SIZE / 2.0, FACE_SIZE / 2.0);
  cairo_scale (cr, FACE_SIZE - 2, FACE_SIZE - 2);
  mallette_paint_likeness (cr, likeness);
  cairo_destroy (cr);
  mallette_append_png (file, image);
  cairo_surface_destroy (image);

  return g_byte_array_free_to_bytes (file);
}

/* Every guest asks for the same few, at the same moment. */
static GBytes *
get_face (guint likeness)
{
  static GBytes *files[32];
  static guint likenesses[G_N_ELEMENTS (files)];
  guint slot = mallette_mix (likeness) % G_N_ELEMENTS (files);

  if ((likeness & 0xf) >= MALLETTE_N_COLOURS || (likeness >> 4 & 0xff) >= MALLETTE_N_PORTRAITS)
    return NULL;

  if (!files[slot] || likenesses[slot] != likeness) {
    g_bytes_unref (files[slot]);
    files[slot] = draw_face (likeness);
    likenesses[slot] = likeness;
  }

  return g_bytes_ref (files[slot]);
}

/* Bare samples, in the byte order of every phone. */
static GBytes *
copy_sound (MalletteSound sound)
{
  GArray *samples = mallette_sound_get_samples (sound);
  gint16 *copy = g_new (gint16, samples->len);

  for (guint i = 0; i < samples->len; i++)
    copy[i] = GINT16_TO_LE (g_array_index (samples, gint16, i));

  return g_bytes_new_take (copy, samples->len * sizeof *copy);
}

static gboolean
read_number (const char *path, const char *folder, guint64 count, guint64 *number)
{
  return g_str_has_prefix (path, folder) &&
         g_ascii_string_to_unsigned (path + strlen (folder), 10, 0, count - 1, number, NULL);
}

static GBytes *
fetch_resource (const char *path, const char **type)
{
  g_autofree char *name = g_strconcat (PAGE_RESOURCES, path, NULL);

  for (guint i = 0; i < G_N_ELEMENTS (types); i++) {
    *type = types[i].type;
    if (g_str_has_suffix (path, types[i].suffix))
      return g_resources_lookup_data (name, 0, NULL);
  }

  return NULL;
}

GBytes *
mallette_fetch_page_file (const char *path, const char **type)
{
  guint64 number;

  if (g_str_equal (path, "/")) {
    g_autoptr (GBytes) template = fetch_resource ("/index.html", type);

    return fill_page (template);
  }

  *type = "image/png";
  if (read_number (path, "/face/", N_LIKENESSES, &number))
    return get_face (number);

  *type = "application/octet-stream";
  if (read_number (path, "/sound/", MALLETTE_N_SOUNDS, &number))
    return copy_sound (number);
  if (g_str_equal (path, "/ping"))
    return g_bytes_new (NULL, 0);

  return fetch_resource (path, type);
}

void
mallette_json_add_face (JsonBuilder *builder, guint likeness)
{
  g_autofree char *path = g_strdup_printf ("/face/%u", likeness);

  mallette_json_add_string (builder, "face", path);
}
