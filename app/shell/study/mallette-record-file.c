#include "mallette-record-file.h"

#include <glib/gi18n-lib.h>

#include "core/files/mallette-import.h"

#define SCREENFUL 20
#define DELIVERY_US (G_USEC_PER_SEC / 5)

/* Games on their way from the thread. */
typedef struct
{
  MalletteRecordFile *file;
  GPtrArray *batches;
  guint first_readable; /* G_MAXUINT if there is none so far */
  double done;
  gboolean is_preview;
} Delivery;

/* The thread's own, until it ends. */
typedef struct
{
  MalletteRecordFile *file;
  MalletteRegistry *registry;
  char *text;
  MalletteReading reading;

  gboolean is_previewing;
  guint n_records;
  guint first_readable;
  MalletteBatch *batch;
  GPtrArray *batches; /* sealed, and not delivered yet */
  gint64 due;

  gboolean is_full;
  MalletteMatch *save;
  GError *fault;
} Reader;

struct _MalletteRecordFile
{
  GObject parent_instance;

  char *path;
  GCancellable *cancellable;
  MalletteFileState state;
  double done;

  GPtrArray *batches;
  gboolean is_preview;
  guint first_readable;
  GHashTable *records; /* those that somebody holds, by index */
  MalletteMatch *save;
  GError *error;
};

static guint advanced_signal;

static GType
mallette_record_file_get_item_type (GListModel *model)
{
  return MALLETTE_TYPE_RECORD;
}

static guint
mallette_record_file_get_n_items (GListModel *model)
{
  GPtrArray *batches = MALLETTE_RECORD_FILE (model)->batches;

  return batches->len > 0 ? mallette_batch_get_end (batches->pdata[batches->len - 1]) : 0;
}

static MalletteBatch *
find_batch (MalletteRecordFile *self, guint index)
{
  guint low = 0, high = self->batches->len;

  while (low < high) {
    guint middle = (low + high) / 2;

    if (mallette_batch_get_end (self->batches->pdata[middle]) <= index)
      low = middle + 1;
    else
      high = middle;
  }

  return low < self->batches->len ? self->batches->pdata[low] : NULL;
}

static void
record_dropped_cb (gpointer records, GObject *record)
{
  gpointer key = GUINT_TO_POINTER (((MalletteRecord *) record)->index);

  if (g_hash_table_lookup (records, key) == record)
    g_hash_table_remove (records, key);
  g_hash_table_unref (records);
}

static gpointer
mallette_record_file_get_item (GListModel *model, guint index)
{
  MalletteRecordFile *self = MALLETTE_RECORD_FILE (model);
  MalletteRecord *record = g_hash_table_lookup (self->records, GUINT_TO_POINTER (index));
  MalletteBatch *batch = find_batch (self, index);

  if (record || !batch)
    return record ? g_object_ref (record) : NULL;

  record = mallette_record_new (batch, index);
  g_hash_table_insert (self->records, GUINT_TO_POINTER (index), record);
  g_object_weak_ref (G_OBJECT (record), record_dropped_cb, g_hash_table_ref (self->records));

  return record;
}

static void
list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = mallette_record_file_get_item_type;
  iface->get_n_items = mallette_record_file_get_n_items;
  iface->get_item = mallette_record_file_get_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (MalletteRecordFile,
                               mallette_record_file,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

static void
delivery_free (gpointer data)
{
  Delivery *delivery = data;

  g_object_unref (delivery->file);
  g_ptr_array_unref (delivery->batches);
  g_free (delivery);
}

/* The first games of the whole file take the place of its preview. */
static void
take_games (MalletteRecordFile *self, const Delivery *delivery)
{
  GListModel *model = G_LIST_MODEL (self);
  guint n_before = g_list_model_get_n_items (model), n_kept = self->is_preview ? 0 : n_before;

  if (self->is_preview) {
    g_ptr_array_set_size (self->batches, 0);
    g_hash_table_remove_all (self->records);
  }
  for (guint i = 0; i < delivery->batches->len; i++)
    g_ptr_array_add (self->batches, mallette_batch_ref (delivery->batches->pdata[i]));

  self->is_preview = delivery->is_preview;
  self->first_readable = delivery->first_readable;
  self->done = delivery->done;
  g_list_model_items_changed (model, n_kept, n_before - n_kept,
                              g_list_model_get_n_items (model) - n_kept);
}

static gboolean
delivered_cb (gpointer data)
{
  Delivery *delivery = data;

  if (delivery->file->state == MALLETTE_FILE_READING) {
    take_games (delivery->file, delivery);
    g_signal_emit (delivery->file, advanced_signal, 0);
  }

  return G_SOURCE_REMOVE;
}

static GPtrArray *
batches_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) mallette_batch_unref);
}

static void
seal_batch (Reader *reader)
{
  if (!reader->batch)
    return;

  mallette_batch_seal (reader->batch);
  g_ptr_array_add (reader->batches, g_steal_pointer (&reader->batch));
}

static Delivery *
make_delivery (Reader *reader)
{
  Delivery *delivery = g_new (Delivery, 1);

  seal_batch (reader);
  *delivery = (Delivery){ g_object_ref (reader->file), reader->batches, reader->first_readable,
                          reader->reading.done, reader->is_previewing };
  reader->batches = batches_new ();

  return delivery;
}

static void
add_game (Reader *reader, MalletteMatch *match, const GError *error)
{
  if (!reader->batch)
    reader->batch = mallette_batch_new (reader->n_records);
  if (!mallette_batch_add (reader->batch, match, error))
    seal_batch (reader);
  if (match)
    reader->first_readable = MIN (reader->first_readable, reader->n_records);

  if (++reader->n_records >= SCREENFUL && g_get_monotonic_time () >= reader->due) {
    g_idle_add_full (G_PRIORITY_DEFAULT, delivered_cb, make_delivery (reader), delivery_free);
    reader->due = g_get_monotonic_time () + DELIVERY_US;
  }
}

static gboolean
preview_cb (MalletteMatch *match, const GError *error, gpointer data)
{
  Reader *reader = data;

  reader->is_previewing = TRUE;
  add_game (reader, match, error);

  return reader->n_records < SCREENFUL;
}

static gboolean
record_cb (MalletteMatch *match, const GError *error, gpointer data)
{
  Reader *reader = data;

  if (reader->is_previewing) {
    reader->is_previewing = FALSE;
    reader->n_records = 0;
    reader->first_readable = G_MAXUINT;
    g_clear_pointer (&reader->batch, mallette_batch_unref);
    g_ptr_array_set_size (reader->batches, 0);
  }

  reader->is_full = reader->n_records == MALLETTE_MAX_LISTED_RECORDS;
  if (reader->is_full)
    return FALSE;

  if (match && reader->reading.is_save && !reader->save)
    reader->save = mallette_match_ref (match);
  if (error && !reader->fault)
    reader->fault = g_error_copy (error);
  add_game (reader, match, error);

  return TRUE;
}

static void
reader_free (gpointer data)
{
  Reader *reader = data;

  g_object_unref (reader->registry);
  g_free (reader->text);
  g_clear_pointer (&reader->batch, mallette_batch_unref);
  g_ptr_array_unref (reader->batches);
  g_clear_pointer (&reader->save, mallette_match_unref);
  g_clear_error (&reader->fault);
  g_free (reader);
}

static void
read_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const char *path = MALLETTE_RECORD_FILE (source)->path;
  Reader *reader = data;
  GError *error = NULL;

  if (path ? mallette_import_file (reader->registry, path, &reader->reading, &error)
           : mallette_import_text (reader->registry, reader->text, &reader->reading, &error))
    g_task_return_pointer (task, make_delivery (reader), delivery_free);
  else
    g_task_return_error (task, error);
}

static void
read_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  MalletteRecordFile *self = MALLETTE_RECORD_FILE (source);
  Reader *reader = g_task_get_task_data (G_TASK (result));
  g_autoptr (GError) error = NULL;
  Delivery *last = g_task_propagate_pointer (G_TASK (result), &error);
  g_autofree char *title = mallette_record_file_get_title (self);

  /* A file that is cut short has given games up to there. */
  if (!last && !reader->is_previewing)
    last = make_delivery (reader);
  if (self->state == MALLETTE_FILE_READING && last)
    take_games (self, last);

  if (self->state == MALLETTE_FILE_READING && !error) {
    self->state = reader->is_full ? MALLETTE_FILE_FULL : MALLETTE_FILE_WHOLE;
    self->save = reader->reading.is_save ? g_steal_pointer (&reader->save) : NULL;
    self->error = g_steal_pointer (&reader->fault);
    g_signal_emit (self, advanced_signal, 0);
  } else if (self->state == MALLETTE_FILE_READING) {
    self->state = MALLETTE_FILE_REFUSED;
    self->error = g_steal_pointer (&error);
    if (self->path)
      g_prefix_error (&self->error, "%s: ", title);
    g_signal_emit (self, advanced_signal, 0);
  }

  g_clear_pointer (&last, delivery_free);
}

static void
mallette_record_file_finalize (GObject *object)
{
  MalletteRecordFile *self = MALLETTE_RECORD_FILE (object);

  g_free (self->path);
  g_object_unref (self->cancellable);
  g_ptr_array_unref (self->batches);
  g_hash_table_unref (self->records);
  g_clear_pointer (&self->save, mallette_match_unref);
  g_clear_error (&self->error);

  G_OBJECT_CLASS (mallette_record_file_parent_class)->finalize (object);
}

static void
mallette_record_file_class_init (MalletteRecordFileClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mallette_record_file_finalize;

  advanced_signal = g_signal_new ("advanced", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);
}

static void
mallette_record_file_init (MalletteRecordFile *self)
{
  self->cancellable = g_cancellable_new ();
  self->batches = batches_new ();
  self->first_readable = G_MAXUINT;
  self->records = g_hash_table_new (NULL, NULL);
}

MalletteRecordFile *
mallette_record_file_new (MalletteRegistry *registry, const char *path, const char *text)
{
  MalletteRecordFile *self = g_object_new (MALLETTE_TYPE_RECORD_FILE, NULL);
  g_autoptr (GTask) task = g_task_new (self, NULL, read_cb, NULL);
  Reader *reader = g_new (Reader, 1);

  self->path = g_strdup (path);
  *reader = (Reader){
    .file = self,
    .registry = g_object_ref (registry),
    .text = g_strdup (text),
    .reading = { record_cb, reader, .cancellable = self->cancellable, .preview = preview_cb },
    .first_readable = G_MAXUINT,
    .batches = batches_new (),
  };
  g_task_set_task_data (task, reader, reader_free);
  g_task_run_in_thread (task, read_in_thread);

  return self;
}

void
mallette_record_file_stop (MalletteRecordFile *self)
{
  if (self->state != MALLETTE_FILE_READING)
    return;

  self->state = MALLETTE_FILE_STOPPED;
  g_cancellable_cancel (self->cancellable);
  g_signal_emit (self, advanced_signal, 0);
}

const char *
mallette_record_file_get_path (MalletteRecordFile *self)
{
  return self->path;
}

char *
mallette_record_file_get_title (MalletteRecordFile *self)
{
  return self->path ? g_filename_display_basename (self->path) : g_strdup (_ ("Parties collées"));
}

MalletteFileState
mallette_record_file_get_state (MalletteRecordFile *self)
{
  return self->state;
}

double
mallette_record_file_get_progress (MalletteRecordFile *self)
{
  return self->done;
}

MalletteRecord *
mallette_record_file_dup_first (MalletteRecordFile *self)
{
  return g_list_model_get_item (G_LIST_MODEL (self), self->first_readable);
}

MalletteMatch *
mallette_record_file_get_save (MalletteRecordFile *self)
{
  return self->save;
}

const GError *
mallette_record_file_get_error (MalletteRecordFile *self)
{
  return self->error;
}
