#include "mallette-registry.h"

#include <glib/gi18n-lib.h>
#include <gmodule.h>

#include "mallette-error.h"
#include "mallette-language.h"
#include "mallette-paths.h"

#define ENTRY_POINT "mallette_plugin_describe"
#define ORDER_FILE "order"
#define ID_CHARACTERS "abcdefghijklmnopqrstuvwxyz0123456789-"

struct _MalletteSkipped
{
  char *path;
  const char *reason; /* untranslated, with one %s for the detail */
  char *detail;
};

/* A plugin's structures, padded with zeroes to the sizes of this version of the interface. */
typedef struct
{
  MalletteGame game;
  MalletteRules rules;
} Entry;

struct _MalletteRegistry
{
  GObject parent_instance;

  GStrv dirs;

  GRecMutex lock;    /* guards the rest, which no longer changes once it is complete */
  GPtrArray *paths;  /* of every plugin, once the folders have been read */
  guint n_loaded;    /* of those */
  GHashTable *tried; /* paths */
  GHashTable *by_id;
  GPtrArray *games;
  GPtrArray *skipped;
  gboolean complete;
};

G_DEFINE_FINAL_TYPE (MalletteRegistry, mallette_registry, G_TYPE_OBJECT)

const char *
mallette_skipped_get_path (const MalletteSkipped *self)
{
  return self->path;
}

char *
mallette_skipped_explain (const MalletteSkipped *self)
{
  return g_strdup_printf (_ (self->reason), self->detail);
}

static void
skipped_free (gpointer data)
{
  MalletteSkipped *skipped = data;

  g_free (skipped->path);
  g_free (skipped->detail);
  g_free (skipped);
}

static void
skip (MalletteRegistry *self, const char *path, const char *reason, const char *detail)
{
  MalletteSkipped *skipped = g_new (MalletteSkipped, 1);

  *skipped = (MalletteSkipped){ g_strdup (path), reason, g_utf8_make_valid (detail, -1) };
  g_ptr_array_add (self->skipped, skipped);
}

static gboolean
options_are_whole (const MalletteGame *game)
{
  int n_options = mallette_game_count_options (game);

  for (int i = 0; i < n_options; i++) {
    if (!game->options[i].values || !game->options[i].values[0].word)
      return FALSE;
  }

  return n_options <= MALLETTE_MAX_OPTIONS;
}

/* The name of the first member that the application cannot do with, or NULL. */
static const char *
find_fault (const MalletteGame *game)
{
  const MalletteRules *rules = game->rules;
  gboolean has_secrets = rules->observe || rules->observe_move || rules->imagine;
  const struct
  {
    const char *member;
    gboolean valid;
  } checks[] = {
    { "id", game->id && *game->id && !game->id[strspn (game->id, ID_CHARACTERS)] },
    { "domain", game->domain != NULL },
    { "name", game->name != NULL },
    { "family", game->family && game->family->id && game->family->title },
    { "seats", game->seats && !(game->seats & ~MALLETTE_SEATS (1, MALLETTE_MAX_SEATS)) },
    { "usual_seats", !game->usual_seats || mallette_game_allows_seats (game, game->usual_seats) },
    { "options", options_are_whole (game) },
    { "get_view_type", game->get_view_type != NULL },
    { "help", game->help != NULL },
    { "rules.state_size", rules->state_size > 0 && rules->state_size <= MALLETTE_MAX_STATE_SIZE },
    { "rules.setup", rules->setup != NULL },
    { "rules.actor", rules->actor != NULL },
    { "rules.list_moves", rules->list_moves != NULL },
    { "rules.apply", rules->apply != NULL },
    { "rules.score", rules->score != NULL },
    { "rules.write_move", rules->write_move != NULL },
    { "rules.describe", rules->describe != NULL },
    { "rules.observe", !has_secrets || rules->observe },
    { "rules.observe_move", !has_secrets || rules->observe_move },
    { "rules.imagine", !has_secrets || rules->imagine },
  };

  for (guint i = 0; i < G_N_ELEMENTS (checks); i++) {
    if (!checks[i].valid)
      return checks[i].member;
  }

  return NULL;
}

static Entry *
entry_new (const MalletteGame *game)
{
  Entry *entry = g_new0 (Entry, 1);

  memcpy (&entry->game, game, MIN (game->size, sizeof entry->game));
  if (entry->game.rules)
    memcpy (&entry->rules, entry->game.rules, MIN (entry->game.rules_size, sizeof entry->rules));
  entry->game.rules = &entry->rules;
  entry->game.rules_version = MAX (entry->game.rules_version, 1);

  return entry;
}

/* A plugin's catalogues lie beside it, or in the prefix that it was installed to, or with ours. */
static void
bind_domain (const char *domain, const char *path)
{
  static const char *const places[] = { "locale", "../../../share/locale" };
  g_autofree char *dir = g_path_get_dirname (path);

  for (guint i = 0; i < G_N_ELEMENTS (places); i++) {
    g_autofree char *locale_dir = g_canonicalize_filename (places[i], dir);

    for (const MalletteLanguage *language = mallette_languages; language->code; language++) {
      g_autofree char *file = g_strdup_printf ("%s/%s/LC_MESSAGES/%s.mo", locale_dir,
                                               language->code, domain);

      if (g_file_test (file, G_FILE_TEST_EXISTS)) {
        mallette_language_bind (domain, locale_dir);
        return;
      }
    }
  }

  mallette_language_bind (domain, NULL);
}

static gboolean
domain_is_bound (MalletteRegistry *self, const char *domain)
{
  for (guint i = 0; i < self->games->len; i++) {
    if (g_str_equal (((const MalletteGame *) self->games->pdata[i])->domain, domain))
      return TRUE;
  }

  return g_str_equal (domain, GETTEXT_PACKAGE);
}

static void
add_game (MalletteRegistry *self, const char *path, const MalletteGame *game)
{
  g_autofree Entry *entry = NULL;
  const char *fault;

  if (game->interface_version > MALLETTE_INTERFACE_VERSION) {
    g_autofree char *version = g_strdup_printf ("%u", game->interface_version);

    /* Translators: %s is a version number. */
    skip (self, path, N_ ("Il est fait pour une version plus récente de Mallette (interface %s)."),
          version);
    return;
  }

  entry = entry_new (game);
  fault = game->interface_version ? find_fault (&entry->game) : "interface_version";
  if (fault) {
    /* Translators: %s is the name of a member of a C structure. */
    skip (self, path, N_ ("Son descripteur est incomplet ou incorrect (%s)."), fault);
    return;
  }

  if (g_hash_table_contains (self->by_id, entry->game.id)) {
    /* Translators: %s is a game's id. */
    skip (self, path, N_ ("L’identifiant « %s » est déjà pris par un autre jeu."), entry->game.id);
    return;
  }

  if (!domain_is_bound (self, entry->game.domain))
    bind_domain (entry->game.domain, path);
  g_hash_table_insert (self->by_id, (gpointer) entry->game.id, entry);
  g_ptr_array_add (self->games, g_steal_pointer (&entry));
}

static void
load_file (MalletteRegistry *self, const char *path)
{
  g_autoptr (GError) error = NULL;
  const MalletteGame *(*describe) (void);
  const MalletteGame *game = NULL;
  GModule *module;

  if (!g_hash_table_add (self->tried, g_strdup (path)) ||
      !g_file_test (path, G_FILE_TEST_IS_REGULAR))
    return;

  /* Binding every symbol now turns a missing one into a message, not a crash in mid-game. */
  module = g_module_open_full (path, G_MODULE_BIND_LOCAL, &error);
  if (!module) {
    /* Translators: %s is the system's reason. */
    skip (self, path, N_ ("Ce fichier ne se charge pas comme un greffon : %s"), error->message);
    return;
  }

  g_module_make_resident (module);
  if (g_module_symbol (module, ENTRY_POINT, (gpointer *) &describe))
    game = describe ();

  if (game)
    add_game (self, path, game);
  else
    /* Translators: %s is the name of a C function. */
    skip (self, path, N_ ("Il lui manque le symbole « %s »."), ENTRY_POINT);
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return strcmp (*(const char *const *) a, *(const char *const *) b);
}

static void
list_dir (MalletteRegistry *self, const char *path)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GDir) dir = g_dir_open (path, 0, NULL);
  const char *name;

  while (dir && (name = g_dir_read_name (dir))) {
    /* In a build folder the families' libraries lie among the plugins. */
    if (g_str_has_suffix (name, ".so") && !g_str_has_prefix (name, "libmallette-"))
      g_ptr_array_add (names, g_strdup (name));
  }

  g_ptr_array_sort (names, compare_names);
  for (guint i = 0; i < names->len; i++)
    g_ptr_array_add (self->paths, g_build_filename (path, names->pdata[i], NULL));
}

static int
compare_games (gconstpointer a, gconstpointer b)
{
  const MalletteGame *one = *(const MalletteGame *const *) a;
  const MalletteGame *other = *(const MalletteGame *const *) b;

  if (one->family->order != other->family->order)
    return one->family->order < other->family->order ? -1 : 1;
  if (!g_str_equal (one->family->id, other->family->id))
    return strcmp (one->family->id, other->family->id);
  if (one->order != other->order)
    return one->order < other->order ? -1 : 1;

  return strcmp (one->id, other->id);
}

gboolean
mallette_registry_load_more (MalletteRegistry *self, guint count)
{
  g_autoptr (GRecMutexLocker) locker G_GNUC_UNUSED = g_rec_mutex_locker_new (&self->lock);

  if (self->complete)
    return FALSE;

  if (!self->paths) {
    self->paths = g_ptr_array_new_with_free_func (g_free);
    for (int i = 0; self->dirs[i]; i++)
      list_dir (self, self->dirs[i]);
  }

  for (; count > 0 && self->n_loaded < self->paths->len; count--)
    load_file (self, self->paths->pdata[self->n_loaded++]);

  self->complete = self->n_loaded == self->paths->len;
  if (self->complete)
    g_ptr_array_sort (self->games, compare_games);

  return !self->complete;
}

static void
load_all (MalletteRegistry *self)
{
  mallette_registry_load_more (self, G_MAXUINT);
}

/* A game's file usually bears its id, which spares loading all the others. Only the first folder is
 * tried: the plugins of the others may need the kit, and cannot find it until ours have loaded it.
 */
static const MalletteGame *
find_by_name (MalletteRegistry *self, const char *id)
{
  g_autoptr (GRecMutexLocker) locker G_GNUC_UNUSED = g_rec_mutex_locker_new (&self->lock);
  g_autofree char *name = g_strconcat (id, ".so", NULL);
  g_autofree char *path = g_build_filename (self->dirs[0], name, NULL);

  if (!self->complete && !id[strspn (id, ID_CHARACTERS)] &&
      !g_hash_table_contains (self->by_id, id))
    load_file (self, path);

  return g_hash_table_lookup (self->by_id, id);
}

static void
mallette_registry_finalize (GObject *object)
{
  MalletteRegistry *self = MALLETTE_REGISTRY (object);

  g_strfreev (self->dirs);
  g_rec_mutex_clear (&self->lock);
  g_clear_pointer (&self->paths, g_ptr_array_unref);
  g_hash_table_unref (self->tried);
  g_hash_table_unref (self->by_id);
  g_ptr_array_unref (self->games);
  g_ptr_array_unref (self->skipped);

  G_OBJECT_CLASS (mallette_registry_parent_class)->finalize (object);
}

static void
mallette_registry_class_init (MalletteRegistryClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mallette_registry_finalize;
}

static void
mallette_registry_init (MalletteRegistry *self)
{
  g_rec_mutex_init (&self->lock);
  self->tried = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->by_id = g_hash_table_new (g_str_hash, g_str_equal);
  self->games = g_ptr_array_new_with_free_func (g_free);
  self->skipped = g_ptr_array_new_with_free_func (skipped_free);
}

MalletteRegistry *
mallette_registry_new (const char *const *dirs)
{
  MalletteRegistry *self = g_object_new (MALLETTE_TYPE_REGISTRY, NULL);

  self->dirs = dirs ? g_strdupv ((GStrv) dirs) : mallette_paths_get_plugin_dirs ();

  return self;
}

const MalletteGame *
mallette_registry_find (MalletteRegistry *self, const char *id, GError **error)
{
  const MalletteGame *game = find_by_name (self, id);

  if (!game) {
    load_all (self);
    game = find_by_name (self, id);
  }

  if (!game)
    /* Translators: %s is a game's id. */
    mallette_fail (error, MALLETTE_ERROR_UNKNOWN_GAME, _ ("Jeu inconnu : « %s »."), id);

  return game;
}

GPtrArray *
mallette_registry_get_games (MalletteRegistry *self)
{
  load_all (self);

  return self->games;
}

GPtrArray *
mallette_registry_guess_first_games (MalletteRegistry *self, guint count)
{
  g_autoptr (GRecMutexLocker) locker G_GNUC_UNUSED = g_rec_mutex_locker_new (&self->lock);
  g_autofree char *path = g_build_filename (self->dirs[0], ORDER_FILE, NULL), *text = NULL;
  GPtrArray *games = g_ptr_array_new ();
  g_auto (GStrv) ids = NULL;

  if (self->complete || !g_file_get_contents (path, &text, NULL, NULL)) {
    g_ptr_array_extend (games, mallette_registry_get_games (self), NULL, NULL);
    g_ptr_array_set_size (games, MIN (games->len, count));
    return games;
  }

  ids = g_strsplit (g_strchomp (text), " ", -1);
  for (int i = 0; ids[i] && games->len < count; i++) {
    const MalletteGame *game = find_by_name (self, ids[i]);

    if (game && !g_ptr_array_find (games, game, NULL))
      g_ptr_array_add (games, (gpointer) game);
  }

  return games;
}

GPtrArray *
mallette_registry_get_skipped (MalletteRegistry *self)
{
  load_all (self);

  return self->skipped;
}
