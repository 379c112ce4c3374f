#include "mallette-store.h"

#include <errno.h>
#include <fcntl.h>
#include <gio/gio.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>

#define SAVES "saves"
#define HISTORY "history"
#define CLAIMS "claims"
#define SUFFIX ".mallette"
#define RETRY_SECONDS 5

typedef struct
{
  char *name;
  char *text;
  gboolean over;
} Job;

typedef struct
{
  char *name;
  gint64 time;
} Listed;

struct _MalletteStore
{
  GObject parent_instance;

  char *dir;
  MalletteRegistry *registry;
  GThreadPool *writer;
  int claims_fd;
  guint retry_source;

  GMutex lock; /* guards the rest */
  GCond idle;
  GHashTable *failed; /* jobs by name, to be tried again */
  guint n_unfinished;
  char *problem;
  guint report_source;
};

G_DEFINE_FINAL_TYPE (MalletteStore, mallette_store, G_TYPE_OBJECT)

static guint problem_signal;

static void
job_free (Job *job)
{
  g_free (job->name);
  g_free (job->text);
  g_free (job);
}

static gboolean
fail_with_errno (GError **error)
{
  int code = errno;

  g_set_error_literal (error, G_FILE_ERROR, g_file_error_from_errno (code), g_strerror (code));

  return FALSE;
}

/* Makes the folder too. */
static char *
make_path (MalletteStore *self, const char *folder, const char *name, GError **error)
{
  g_autofree char *dir = g_build_filename (self->dir, folder, NULL);

  if (g_mkdir_with_parents (dir, 0700) != 0) {
    fail_with_errno (error);
    return NULL;
  }

  return g_build_filename (dir, name, NULL);
}

/* The lock must be held. */
static void
queue_job (MalletteStore *self, Job *job)
{
  self->n_unfinished++;
  g_thread_pool_push (self->writer, job, NULL);
}

/* The lock must be held. */
static void
wait_for_writer (MalletteStore *self)
{
  while (self->n_unfinished > 0)
    g_cond_wait (&self->idle, &self->lock);
}

static gboolean
requeue_cb (gpointer name, gpointer job, gpointer data)
{
  queue_job (data, job);

  return TRUE;
}

static void
retry (MalletteStore *self)
{
  g_mutex_lock (&self->lock);
  wait_for_writer (self);
  g_hash_table_foreach_steal (self->failed, requeue_cb, self);
  g_mutex_unlock (&self->lock);
}

static gboolean
retry_cb (gpointer data)
{
  retry (data);

  return G_SOURCE_CONTINUE;
}

static gboolean
report_cb (gpointer data)
{
  MalletteStore *self = data;
  g_autofree char *problem = NULL;

  g_mutex_lock (&self->lock);
  problem = g_strdup (self->problem);
  self->report_source = 0;
  g_mutex_unlock (&self->lock);

  if (!problem)
    g_clear_handle_id (&self->retry_source, g_source_remove);
  else if (!self->retry_source)
    self->retry_source = g_timeout_add_seconds (RETRY_SECONDS, retry_cb, self);

  g_signal_emit (self, problem_signal, 0, problem);

  return G_SOURCE_REMOVE;
}

static gboolean
write_job (MalletteStore *self, const Job *job, GError **error)
{
  g_autofree char *path = make_path (self, job->over ? HISTORY : SAVES, job->name, error);
  g_autofree char *other = g_build_filename (self->dir, job->over ? SAVES : HISTORY, job->name,
                                             NULL);

  if (!path || !g_file_set_contents (path, job->text, -1, error))
    return FALSE;

  g_remove (other);

  return TRUE;
}

/* GLib's own message names a temporary file and a system call. */
static const char *
explain (const GError *error)
{
  if (error->code == G_FILE_ERROR_NOSPC)
    /* Translators: it ends "The game could not be saved: ". */
    return _ ("le disque est plein.");
  if (error->code == G_FILE_ERROR_ROFS || error->code == G_FILE_ERROR_ACCES)
    /* Translators: it ends "The game could not be saved: ". */
    return _ ("le dossier des parties est en lecture seule.");

  return error->message;
}

static void
write_in_thread (gpointer item, gpointer data)
{
  g_autoptr (GError) error = NULL;
  MalletteStore *self = data;
  Job *job = item;

  write_job (self, job, &error);

  g_mutex_lock (&self->lock);
  if (error)
    g_hash_table_replace (self->failed, job->name, job);
  else
    job_free (job);

  if (error || (self->problem && g_hash_table_size (self->failed) == 0)) {
    g_free (self->problem);
    self->problem = error ? g_strdup (explain (error)) : NULL;
    if (!self->report_source)
      self->report_source = g_idle_add (report_cb, self);
  }
  self->n_unfinished--;
  g_cond_broadcast (&self->idle);
  g_mutex_unlock (&self->lock);
}

static void
mallette_store_finalize (GObject *object)
{
  MalletteStore *self = MALLETTE_STORE (object);

  g_thread_pool_free (self->writer, FALSE, TRUE);
  g_clear_handle_id (&self->report_source, g_source_remove);
  g_clear_handle_id (&self->retry_source, g_source_remove);
  if (self->claims_fd >= 0)
    g_close (self->claims_fd, NULL);
  g_hash_table_unref (self->failed);
  g_mutex_clear (&self->lock);
  g_cond_clear (&self->idle);
  g_free (self->problem);
  g_free (self->dir);
  g_object_unref (self->registry);

  G_OBJECT_CLASS (mallette_store_parent_class)->finalize (object);
}

static void
mallette_store_class_init (MalletteStoreClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mallette_store_finalize;

  problem_signal = g_signal_new ("problem", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
mallette_store_init (MalletteStore *self)
{
  g_mutex_init (&self->lock);
  g_cond_init (&self->idle);
  self->failed = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, (GDestroyNotify) job_free);
  self->claims_fd = -1;
  self->writer = g_thread_pool_new (write_in_thread, self, 1, FALSE, NULL);
}

MalletteStore *
mallette_store_new (const char *dir, MalletteRegistry *registry)
{
  MalletteStore *self = g_object_new (MALLETTE_TYPE_STORE, NULL);

  self->dir = g_strdup (dir);
  self->registry = g_object_ref (registry);

  return self;
}

MalletteRegistry *
mallette_store_get_registry (MalletteStore *self)
{
  return self->registry;
}

char *
mallette_store_make_name (const MalletteGame *game)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *date = g_date_time_format (now, "%Y%m%d-%H%M%S");

  return g_strdup_printf ("%s_%s_%08x" SUFFIX, game->id, date, g_random_int ());
}

char *
mallette_store_get_game_id (const char *name)
{
  return g_strndup (name, strcspn (name, "_."));
}

char *
mallette_store_get_path (MalletteStore *self, const char *name)
{
  return g_build_filename (self->dir, SAVES, name, NULL);
}

char *
mallette_store_get_history_path (MalletteStore *self, const char *name)
{
  return g_build_filename (self->dir, HISTORY, name, NULL);
}

static int
compare_listed (gconstpointer a, gconstpointer b)
{
  const Listed *one = a, *other = b;

  return one->time == other->time  ? strcmp (other->name, one->name)
         : one->time < other->time ? 1
                                   : -1;
}

static GStrv
list_folder (MalletteStore *self, const char *which, const char *prefix)
{
  g_autofree char *folder = g_build_filename (self->dir, which, NULL);
  g_autoptr (GArray) found = g_array_new (FALSE, FALSE, sizeof (Listed));
  g_autoptr (GDir) dir = NULL;
  const char *name;
  GStrv names;

  mallette_store_flush (self);
  dir = g_dir_open (folder, 0, NULL);

  while (dir && (name = g_dir_read_name (dir))) {
    g_autofree char *path = g_build_filename (folder, name, NULL);
    GStatBuf status;

    if (g_str_has_prefix (name, prefix) && g_str_has_suffix (name, SUFFIX) &&
        g_stat (path, &status) == 0)
      g_array_append_vals (found, &(Listed){ g_strdup (name), status.st_mtime }, 1);
  }

  g_array_sort (found, compare_listed);
  names = g_new0 (char *, found->len + 1);
  for (guint i = 0; i < found->len; i++)
    names[i] = g_array_index (found, Listed, i).name;

  return names;
}

GStrv
mallette_store_list (MalletteStore *self)
{
  return list_folder (self, SAVES, "");
}

GStrv
mallette_store_list_history (MalletteStore *self, const char *id)
{
  g_autofree char *prefix = id ? g_strconcat (id, "_", NULL) : g_strdup ("");
  GStrv paths = list_folder (self, HISTORY, prefix);

  for (int i = 0; paths[i]; i++) {
    g_autofree char *name = paths[i];

    paths[i] = mallette_store_get_history_path (self, name);
  }

  return paths;
}

/* A claim is a lock on one byte of an empty file, which the system lifts when a process dies. */
gboolean
mallette_store_claim (MalletteStore *self, const char *name)
{
  struct flock byte = { .l_type = F_WRLCK, .l_start = g_str_hash (name) & G_MAXINT, .l_len = 1 };

  if (self->claims_fd < 0) {
    g_autofree char *path = make_path (self, ".", CLAIMS, NULL);

    self->claims_fd = path ? g_open (path, O_RDWR | O_CREAT | O_CLOEXEC, 0600) : -1;
  }

  /* Where locks do not work, play must go on all the same. */
  return self->claims_fd < 0 || fcntl (self->claims_fd, F_SETLK, &byte) == 0 ||
         (errno != EACCES && errno != EAGAIN);
}

void
mallette_store_save (MalletteStore *self, const char *name, MalletteMatch *match)
{
  Job *job = g_new (Job, 1);

  *job = (Job){ g_strdup (name), mallette_save_to_text (match),
                mallette_match_is_finished (match) };

  g_mutex_lock (&self->lock);
  /* However fast the play, the disk is never more than one step behind the table. */
  wait_for_writer (self);
  g_hash_table_remove (self->failed, name);
  queue_job (self, job);
  g_mutex_unlock (&self->lock);
}

gboolean
mallette_store_put_away (MalletteStore *self, const char *name, GError **error)
{
  g_autofree char *from = mallette_store_get_path (self, name);
  g_autofree char *to = make_path (self, HISTORY, name, error);

  mallette_store_flush (self);

  return to && (g_rename (from, to) == 0 || fail_with_errno (error));
}

gboolean
mallette_store_flush (MalletteStore *self)
{
  gboolean complete;

  retry (self);

  g_mutex_lock (&self->lock);
  wait_for_writer (self);
  complete = g_hash_table_size (self->failed) == 0;
  g_mutex_unlock (&self->lock);

  return complete;
}
