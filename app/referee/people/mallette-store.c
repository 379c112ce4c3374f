#include "mallette-store.h"

#include <errno.h>
#include <fcntl.h>
#include <gio/gio.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>

#include "core/mallette-line.h"

#define SAVES "saves"
#define HISTORY "history"
#define CLAIMS "claims"
#define SUFFIX ".mallette"
#define RETRY_SECONDS 5
#define NS_PER_SECOND G_GINT64_CONSTANT (1000000000)

/* A save on its way to the disk. */
typedef struct
{
  char *name;
  gint64 time;
  gboolean over;
  MalletteMatch *match; /* until it has a text, which it never gets if it is past a limit */
  char *text;
  char *problem; /* why it is not written */
} Job;

struct _MalletteStore
{
  GObject parent_instance;

  char *dir;
  MalletteRegistry *registry;
  GThreadPool *writer;
  int claims_fd;
  guint retry_source;
  guint n_nodes; /* of the match that was saved last */

  GMutex lock; /* guards the rest */
  GCond idle;
  Job *waiting; /* the last that was saved, until the writer begins it */
  gboolean last_was_refused;
  GHashTable *failed; /* jobs by name; those with a text are tried again */
  guint n_unfinished;
  gboolean troubled; /* a failure has been, or is about to be, reported */
  guint report_source;
};

G_DEFINE_FINAL_TYPE (MalletteStore, mallette_store, G_TYPE_OBJECT)

static guint problem_signal, moved_signal;

static void
job_free (Job *job)
{
  g_free (job->name);
  g_free (job->text);
  g_clear_pointer (&job->match, mallette_match_unref);
  g_free (job->problem);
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
can_retry_cb (gpointer name, gpointer job, gpointer data)
{
  return ((Job *) job)->text != NULL;
}

static gboolean
requeue_cb (gpointer name, gpointer job, gpointer data)
{
  if (!can_retry_cb (name, job, NULL))
    return FALSE;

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
  gboolean can_retry, was_refused;

  g_mutex_lock (&self->lock);
  wait_for_writer (self);
  can_retry = g_hash_table_find (self->failed, can_retry_cb, NULL) != NULL;
  was_refused = self->last_was_refused;
  self->report_source = 0;
  g_mutex_unlock (&self->lock);

  /* A match that is past a limit is no concern of the next. */
  if (can_retry || was_refused)
    problem = mallette_store_dup_problem (self);

  if (!can_retry)
    g_clear_handle_id (&self->retry_source, g_source_remove);
  else if (!self->retry_source)
    self->retry_source = g_timeout_add_seconds (RETRY_SECONDS, retry_cb, self);

  g_signal_emit (self, problem_signal, 0, problem);

  return G_SOURCE_REMOVE;
}

/* Notes how @job went, and takes it. The lock must be held. */
static void
settle_job (MalletteStore *self, Job *job, const char *problem)
{
  if (problem) {
    g_free (job->problem);
    job->problem = g_strdup (problem);
    g_hash_table_replace (self->failed, job->name, job);
  } else {
    job_free (job);
  }

  if ((problem || self->troubled) && !self->report_source)
    self->report_source = g_idle_add (report_cb, self);
  self->troubled = g_hash_table_size (self->failed) > 0;
}

static void
sync_folder (const char *path)
{
  int fd = g_open (path, O_RDONLY | O_DIRECTORY | O_CLOEXEC, 0);

  if (fd >= 0) {
    g_fsync (fd);
    g_close (fd, NULL);
  }
}

static gboolean
write_job (MalletteStore *self, const Job *job, GError **error)
{
  g_autofree char *path = make_path (self, job->over ? HISTORY : SAVES, job->name, error);
  g_autofree char *other = g_build_filename (self->dir, job->over ? SAVES : HISTORY, job->name,
                                             NULL);

  if (!path || !g_file_set_contents_full (
                 path, job->text, -1, G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE,
                 0666, error))
    return FALSE;

  /* The new file is on the disk. Its folder, which may be new too, must be before the old one goes.
   */
  if (g_file_test (other, G_FILE_TEST_EXISTS)) {
    sync_folder (self->dir);
    g_remove (other);
  }

  return TRUE;
}

/* GLib's own message names a temporary file and a system call. */
static const char *
explain (const GError *error)
{
  if (g_error_matches (error, G_FILE_ERROR, G_FILE_ERROR_NOSPC))
    /* Translators: it ends "The game could not be saved: ". */
    return _ ("le disque est plein.");
  if (g_error_matches (error, G_FILE_ERROR, G_FILE_ERROR_ROFS) ||
      g_error_matches (error, G_FILE_ERROR, G_FILE_ERROR_ACCES))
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
  gboolean is_new;

  g_mutex_lock (&self->lock);
  if (self->waiting == job)
    self->waiting = NULL;
  g_mutex_unlock (&self->lock);

  is_new = !job->text;
  if (is_new)
    job->text = mallette_save_to_checked_text (job->match, &error);
  if (job->text) {
    g_clear_pointer (&job->match, mallette_match_unref);
    write_job (self, job, &error);
  }

  g_mutex_lock (&self->lock);
  if (is_new)
    self->last_was_refused = !job->text;
  g_hash_table_remove (self->failed, job->name);
  settle_job (self, job, error ? explain (error) : NULL);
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
  moved_signal = g_signal_new ("moved", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 0);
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

const char *
mallette_store_get_dir (MalletteStore *self)
{
  return self->dir;
}

MalletteRegistry *
mallette_store_get_registry (MalletteStore *self)
{
  return self->registry;
}

char *
mallette_store_make_copy_name (const char *origin)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *date = g_date_time_format (now, "%Y%m%d-%H%M%S");

  return g_strdup_printf ("%s_%s_%08x" SUFFIX, origin, date, g_random_int ());
}

char *
mallette_store_make_name (const MalletteGame *game)
{
  return mallette_store_make_copy_name (game->id);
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

/* Fills the time and the size of @entry, if there is such a file. */
static gboolean
examine (MalletteStore *self, gboolean over, const char *name, MalletteStoreEntry *entry)
{
  g_autofree char *path = g_build_filename (self->dir, over ? HISTORY : SAVES, name, NULL);
  GStatBuf status;

  if (!g_str_has_suffix (name, SUFFIX) || g_stat (path, &status) != 0)
    return FALSE;

  entry->time = status.st_mtim.tv_sec * NS_PER_SECOND + status.st_mtim.tv_nsec;
  entry->size = status.st_size;

  return TRUE;
}

/* The lock must be held, and the writer at rest. */
static MalletteStored
locate (MalletteStore *self, const char *name, MalletteStoreEntry *entry)
{
  const Job *job = g_hash_table_lookup (self->failed, name);
  MalletteStoreEntry past;
  gboolean in_progress;

  if (job) {
    *entry = (MalletteStoreEntry){ .time = job->time };
    return job->over ? MALLETTE_STORED_IN_HISTORY : MALLETTE_STORED_IN_PROGRESS;
  }

  /* A crash in the middle of a move leaves both files. */
  in_progress = examine (self, FALSE, name, entry);
  if (examine (self, TRUE, name, &past) && (!in_progress || past.time >= entry->time)) {
    *entry = (MalletteStoreEntry){ NULL, past.time, past.size };
    return MALLETTE_STORED_IN_HISTORY;
  }

  return in_progress ? MALLETTE_STORED_IN_PROGRESS : MALLETTE_STORED_NOWHERE;
}

MalletteStored
mallette_store_locate (MalletteStore *self, const char *name)
{
  g_autoptr (GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new (&self->lock);
  MalletteStoreEntry entry;

  wait_for_writer (self);

  return locate (self, name, &entry);
}

MalletteMatch *
mallette_store_load (MalletteStore *self, const char *name, GError **error)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);
  g_autofree char *path = NULL;
  MalletteStoreEntry entry;
  const Job *job;

  wait_for_writer (self);
  job = g_hash_table_lookup (self->failed, name);
  if (job)
    return job->text ? mallette_save_from_text (self->registry, job->text, error)
                     : mallette_match_copy (job->match);

  path = locate (self, name, &entry) == MALLETTE_STORED_IN_HISTORY
           ? mallette_store_get_history_path (self, name)
           : mallette_store_get_path (self, name);
  g_clear_pointer (&locker, g_mutex_locker_free);

  return mallette_save_read (self->registry, path, error);
}

static void
entry_clear (gpointer data)
{
  g_free (((MalletteStoreEntry *) data)->name);
}

static int
compare_entries (gconstpointer a, gconstpointer b)
{
  const MalletteStoreEntry *one = a, *other = b;

  return one->time == other->time  ? strcmp (other->name, one->name)
         : one->time < other->time ? 1
                                   : -1;
}

static void
add_entry (MalletteStore *self,
           GArray *entries,
           const char *name,
           const char *prefix,
           MalletteStored where)
{
  MalletteStoreEntry entry;

  if (g_str_has_prefix (name, prefix) && locate (self, name, &entry) == where) {
    entry.name = g_strdup (name);
    g_array_append_val (entries, entry);
  }
}

static GArray *
list_entries (MalletteStore *self, MalletteStored where, const char *prefix)
{
  g_autofree char *folder = g_build_filename (
    self->dir, where == MALLETTE_STORED_IN_HISTORY ? HISTORY : SAVES, NULL);
  GArray *entries = g_array_new (FALSE, FALSE, sizeof (MalletteStoreEntry));
  g_autoptr (GDir) dir = NULL;
  GHashTableIter iter;
  const char *name;

  g_mutex_lock (&self->lock);
  wait_for_writer (self);

  g_hash_table_iter_init (&iter, self->failed);
  while (g_hash_table_iter_next (&iter, (gpointer *) &name, NULL))
    add_entry (self, entries, name, prefix, where);

  dir = g_dir_open (folder, 0, NULL);
  while (dir && (name = g_dir_read_name (dir))) {
    if (!g_hash_table_contains (self->failed, name))
      add_entry (self, entries, name, prefix, where);
  }
  g_mutex_unlock (&self->lock);

  g_array_set_clear_func (entries, entry_clear);
  g_array_sort (entries, compare_entries);

  return entries;
}

GArray *
mallette_store_list_in_progress (MalletteStore *self)
{
  return list_entries (self, MALLETTE_STORED_IN_PROGRESS, "");
}

GStrv
mallette_store_list (MalletteStore *self)
{
  g_autoptr (GArray) entries = mallette_store_list_in_progress (self);
  GStrv names = g_new0 (char *, entries->len + 1);

  for (guint i = 0; i < entries->len; i++)
    names[i] = g_steal_pointer (&g_array_index (entries, MalletteStoreEntry, i).name);

  return names;
}

GArray *
mallette_store_list_history (MalletteStore *self, const char *id)
{
  g_autofree char *prefix = id ? g_strconcat (id, "_", NULL) : g_strdup ("");

  return list_entries (self, MALLETTE_STORED_IN_HISTORY, prefix);
}

char *
mallette_store_find_copy (MalletteStore *self, const char *origin)
{
  g_autoptr (GArray) copies = list_entries (self, MALLETTE_STORED_IN_HISTORY, origin);
  g_autoptr (GArray) others = list_entries (self, MALLETTE_STORED_IN_PROGRESS, origin);
  const MalletteStoreEntry *latest = copies->len ? (MalletteStoreEntry *) copies->data : NULL;

  if (others->len && (!latest || compare_entries (others->data, latest) < 0))
    latest = (MalletteStoreEntry *) others->data;

  return latest ? g_strdup (latest->name) : NULL;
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

  *job = (Job){
    .name = g_strdup (name),
    .time = g_get_real_time () * 1000,
    .over = mallette_match_is_finished (match),
    .match = mallette_match_copy (match),
  };

  g_mutex_lock (&self->lock);
  /* However fast the play, the disk is never more than one step behind the table. Going to and fro
   * among the steps that it has is not held up, and only the last place is written. */
  if (self->n_nodes != mallette_match_count_nodes (match))
    wait_for_writer (self);
  self->n_nodes = mallette_match_count_nodes (match);

  if (self->waiting && g_str_equal (self->waiting->name, name)) {
    Job outdated = *self->waiting;

    *self->waiting = *job;
    *job = outdated;
    job_free (job);
  } else {
    queue_job (self, self->waiting = job);
  }
  g_mutex_unlock (&self->lock);
}

static gboolean
move (MalletteStore *self, const char *name, gboolean over, GError **error)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);
  g_autofree char *from = g_build_filename (self->dir, over ? SAVES : HISTORY, name, NULL);
  g_autofree char *to = NULL;
  MalletteStoreEntry entry;
  Job *job;

  wait_for_writer (self);
  job = g_hash_table_lookup (self->failed, name);
  if (locate (self, name, &entry) ==
      (over ? MALLETTE_STORED_IN_HISTORY : MALLETTE_STORED_IN_PROGRESS))
    return TRUE;

  /* For a save that is still to be written, it is enough to know where. */
  to = make_path (self, over ? HISTORY : SAVES, name, job ? NULL : error);
  if (!(to && (g_rename (from, to) == 0 || fail_with_errno (job ? NULL : error))) && !job)
    return FALSE;
  if (job)
    job->over = over;

  g_clear_pointer (&locker, g_mutex_locker_free);
  g_signal_emit (self, moved_signal, 0);

  return TRUE;
}

gboolean
mallette_store_put_away (MalletteStore *self, const char *name, GError **error)
{
  return move (self, name, TRUE, error);
}

gboolean
mallette_store_bring_back (MalletteStore *self, const char *name, GError **error)
{
  return move (self, name, FALSE, error);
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

char *
mallette_store_dup_problem (MalletteStore *self)
{
  g_autoptr (GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new (&self->lock);
  const Job *job, *latest = NULL;
  GHashTableIter iter;

  wait_for_writer (self);
  g_hash_table_iter_init (&iter, self->failed);
  while (g_hash_table_iter_next (&iter, NULL, (gpointer *) &job))
    latest = latest && latest->time > job->time ? latest : job;

  return latest ? g_strdup (latest->problem) : NULL;
}
