#include "mallette-archive.h"

#include <archive.h>
#include <archive_entry.h>
#include <glib/gi18n-lib.h>

#include "core/mallette-error.h"
#include "core/mallette-text.h"

#define BLOCK_SIZE 16384
#define HEAD_SIZE (1 << 20)

typedef struct
{
  struct archive *archive;
  GInputStream *stream;
  gsize max_size;
  MalletteHeadFunc head_func;
  gpointer data;
  GCancellable *cancellable;
  gsize packed_size, unpacked_size; /* so far */
  GError *error;
  gboolean is_damaged; /* the error is in the packing */
  char block[BLOCK_SIZE];
} Unpacking;

static void
member_free (gpointer data)
{
  MalletteMember *member = data;

  g_free (member->name);
  g_string_free (member->data, TRUE);
  g_free (member);
}

static la_ssize_t
read_cb (struct archive *archive, void *data, const void **block)
{
  Unpacking *self = data;
  gssize count = self->error ? -1
                             : g_input_stream_read (self->stream, self->block, BLOCK_SIZE,
                                                    self->cancellable, &self->error);

  *block = self->block;
  if (count < 0)
    return -1;

  self->packed_size += count;

  return mallette_text_check_size (self->packed_size, self->max_size, &self->error) ? count : -1;
}

static gboolean
check_status (Unpacking *self, la_ssize_t status)
{
  const char *cause = archive_error_string (self->archive);

  if (!self->error && status < ARCHIVE_WARN) {
    self->is_damaged = TRUE;
    mallette_fail (&self->error, MALLETTE_ERROR_MALFORMED,
                   /* Translators: %s is the reason that a library gives, in English. */
                   _ ("Ce fichier compressé est abîmé, incomplet ou chiffré (%s)."),
                   cause ? cause : "?");
  }

  /* The headers of an archive count too, or there could be no end of empty members. */
  return !self->error &&
         mallette_text_check_size (
           MAX (self->unpacked_size, (gsize) archive_filter_bytes (self->archive, 0)),
           self->max_size, &self->error);
}

static char *
name_member (Unpacking *self, struct archive_entry *entry, const char *path)
{
  const char *own = archive_entry_pathname (entry);
  char *name;

  if (archive_format (self->archive) != ARCHIVE_FORMAT_RAW)
    return g_utf8_make_valid (own ? own : "", -1);

  name = g_filename_display_basename (path);
  if (archive_filter_count (self->archive) > 1 && strchr (name, '.'))
    *strrchr (name, '.') = '\0';

  return name;
}

static void
add_member (Unpacking *self, struct archive_entry *entry, const char *path, GPtrArray *members)
{
  MalletteMember *member = g_new (MalletteMember, 1);
  char block[BLOCK_SIZE];
  la_ssize_t count;

  *member = (MalletteMember){ name_member (self, entry, path), g_string_new (NULL) };
  do {
    count = archive_read_data (self->archive, block, sizeof block);
    self->unpacked_size += MAX (count, 0);
    if (check_status (self, count < 0 ? ARCHIVE_FATAL : ARCHIVE_OK))
      g_string_append_len (member->data, block, count);

    if (self->head_func && members->len == 0 && member->data->len >= HEAD_SIZE) {
      self->head_func (member, self->data);
      self->head_func = NULL;
    }
  } while (count > 0 && !self->error);
  member->is_cut = self->error != NULL;

  /* Folders are empty, and macOS adds a hidden twin of each file. */
  if (member->data->len > 0 && !g_str_has_prefix (member->name, "__MACOSX/"))
    g_ptr_array_add (members, member);
  else
    member_free (member);
}

/* A pipe has no size, and is only refused once it has given too much. */
static gboolean
check_file_size (GFileInputStream *stream, gsize max_size, GError **error)
{
  g_autoptr (GFileInfo)
    info = g_file_input_stream_query_info (stream, G_FILE_ATTRIBUTE_STANDARD_SIZE, NULL, NULL);

  return !info || mallette_text_check_size (g_file_info_get_size (info), max_size, error);
}

GPtrArray *
mallette_archive_read (const char *path,
                       gsize max_size,
                       MalletteHeadFunc head_func,
                       gpointer data,
                       GCancellable *cancellable,
                       GError **damage,
                       GError **error)
{
  g_autoptr (GFile) file = g_vfs_get_file_for_path (g_vfs_get_local (), path);
  g_autoptr (GFileInputStream) stream = g_file_read (file, NULL, error);
  g_autoptr (GPtrArray) members = g_ptr_array_new_with_free_func (member_free);
  Unpacking self = { .stream = G_INPUT_STREAM (stream),
                     .max_size = max_size,
                     .head_func = head_func,
                     .data = data,
                     .cancellable = cancellable };
  struct archive_entry *entry;
  int status;

  if (!stream || !check_file_size (stream, max_size, error))
    return NULL;

  self.archive = archive_read_new ();
  archive_read_support_filter_gzip (self.archive);
  archive_read_support_filter_bzip2 (self.archive);
  archive_read_support_filter_xz (self.archive);
  archive_read_support_filter_zstd (self.archive);
  archive_read_support_format_zip_streamable (self.archive);
  archive_read_support_format_tar (self.archive);
  archive_read_support_format_empty (self.archive);
  archive_read_support_format_raw (self.archive);

  if (check_status (&self, archive_read_open (self.archive, &self, NULL, read_cb, NULL))) {
    while (!self.error &&
           (status = archive_read_next_header (self.archive, &entry)) != ARCHIVE_EOF &&
           check_status (&self, status))
      add_member (&self, entry, path, members);
  }
  archive_read_free (self.archive);

  if (self.error)
    g_propagate_error (self.is_damaged ? damage : error, self.error);

  return self.error && !self.is_damaged ? NULL : g_steal_pointer (&members);
}
