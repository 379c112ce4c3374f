/* A line of the journal is "2027-01-31 PERSON GAME CHALLENGE DEED". */

#include "mallette-progress.h"

#include <gio/gio.h>

#define N_WORDS 5
#define DATE_SIZE 16
#define BYTE_ORDER_MARK "\xef\xbb\xbf"

static const char *const deed_words[] = { "missed", "helped", "solved", "shown" };

typedef struct
{
  MalletteMerit best;
  guint32 day; /* the last, of which the rest speaks */
  MalletteMerit merit;
  MalletteMerit within_reach;
} Record;

/* All that was done under one id. */
typedef struct
{
  GHashTable *records; /* "GAME CHALLENGE" → Record */
  GHashTable *games;
  GHashTable *days; /* with a challenge solved */
} Account;

struct _MalletteProgress
{
  char *path;
  MallettePeople *people;
  GHashTable *accounts;
  GString *unwritten;
};

guint32
mallette_day_of (GDateTime *time)
{
  GDate date = { 0 };

  g_date_set_dmy (&date, g_date_time_get_day_of_month (time), g_date_time_get_month (time),
                  g_date_time_get_year (time));

  return g_date_get_julian (&date);
}

static void
account_free (gpointer data)
{
  Account *account = data;

  g_hash_table_unref (account->records);
  g_hash_table_unref (account->games);
  g_hash_table_unref (account->days);
  g_free (account);
}

static Account *
ensure_account (MalletteProgress *self, const char *person)
{
  Account *account = g_hash_table_lookup (self->accounts, person);

  if (!account) {
    account = g_new (Account, 1);
    account->records = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
    account->games = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
    account->days = g_hash_table_new (NULL, NULL);
    g_hash_table_insert (self->accounts, g_strdup (person), account);
  }

  return account;
}

static char *
name_record (MalletteProgressKey key)
{
  return g_strconcat (key.game, " ", key.challenge, NULL);
}

static void
take_in (MalletteProgress *self, MalletteProgressKey key, MalletteDeed deed, guint32 day)
{
  Account *account = ensure_account (self, key.person);
  g_autofree char *name = name_record (key);
  Record *record = g_hash_table_lookup (account->records, name);

  if (!record) {
    record = g_new0 (Record, 1);
    g_hash_table_insert (account->records, g_steal_pointer (&name), record);
    g_hash_table_add (account->games, g_strdup (key.game));
  }
  if (record->day != day)
    *record = (Record){ record->best, day, MALLETTE_MERIT_TRIED, MALLETTE_MERIT_PERFECT };

  if (deed == MALLETTE_DEED_SOLVED) {
    record->merit = MAX (record->merit, record->within_reach);
    g_hash_table_add (account->days, GUINT_TO_POINTER (day));
  } else {
    record->within_reach = MIN (record->within_reach, deed == MALLETTE_DEED_MISSED
                                                        ? MALLETTE_MERIT_SOLVED
                                                        : MALLETTE_MERIT_HELPED);
  }
  if (deed == MALLETTE_DEED_SHOWN)
    record->merit = MAX (record->merit, MALLETTE_MERIT_HELPED);
  record->best = MAX (record->best, record->merit);
}

/* 0 if @text is no date. */
static guint32
read_day (const char *text)
{
  g_autofree char *noon = g_strconcat (text, "T12:00:00Z", NULL);
  g_autoptr (GDateTime) time = g_date_time_new_from_iso8601 (noon, NULL);

  return time ? mallette_day_of (time) : 0;
}

static void
read_line (MalletteProgress *self, char *line)
{
  g_auto (GStrv) words = g_strsplit (g_strstrip (line), " ", N_WORDS);
  guint32 day = g_strv_length (words) == N_WORDS ? read_day (words[0]) : 0;

  for (guint deed = 0; day && deed < G_N_ELEMENTS (deed_words); deed++) {
    if (g_str_equal (words[4], deed_words[deed]))
      take_in (self, (MalletteProgressKey){ words[1], words[2], words[3] }, deed, day);
  }
}

static void
read_journal (MalletteProgress *self)
{
  g_autofree char *text = NULL;
  gsize length;

  if (!g_file_get_contents (self->path, &text, &length, NULL))
    return;

  /* A crash may have left half a line, or zeros. */
  if (length > 0 && text[length - 1] != '\n')
    g_string_append_c (self->unwritten, '\n');

  for (char *
         line = text + (g_str_has_prefix (text, BYTE_ORDER_MARK) ? strlen (BYTE_ORDER_MARK) : 0),
        *end;
       line < text + length; line = end + 1) {
    end = line + strcspn (line, "\n");
    *end = '\0';
    read_line (self, line);
  }
}

MalletteProgress *
mallette_progress_new (const char *path, MallettePeople *people)
{
  MalletteProgress *self = g_new (MalletteProgress, 1);

  self->path = g_strdup (path);
  self->people = g_object_ref (people);
  self->accounts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, account_free);
  self->unwritten = g_string_new (NULL);
  read_journal (self);

  return self;
}

static gboolean
write_journal (MalletteProgress *self, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (self->path);
  g_autofree char *folder = g_path_get_dirname (self->path);
  g_autoptr (GFileOutputStream) stream = NULL;
  gsize n_written = 0;
  gboolean is_written;

  g_mkdir_with_parents (folder, 0700);
  stream = g_file_append_to (file, G_FILE_CREATE_NONE, NULL, error);
  is_written = stream && g_output_stream_write_all (G_OUTPUT_STREAM (stream), self->unwritten->str,
                                                    self->unwritten->len, &n_written, NULL, error);
  g_string_erase (self->unwritten, 0, (gssize) n_written);

  return is_written;
}

void
mallette_progress_free (MalletteProgress *self)
{
  if (self->unwritten->len > 1)
    write_journal (self, NULL);

  g_free (self->path);
  g_object_unref (self->people);
  g_hash_table_unref (self->accounts);
  g_string_free (self->unwritten, TRUE);
  g_free (self);
}

gboolean
mallette_progress_note (MalletteProgress *self,
                        MalletteProgressKey key,
                        MalletteDeed deed,
                        guint32 day,
                        GError **error)
{
  char text[DATE_SIZE];
  GDate date = { 0 };

  take_in (self, key, deed, day);
  g_date_set_julian (&date, day);
  g_date_strftime (text, sizeof text, "%Y-%m-%d", &date);
  g_string_append_printf (self->unwritten, "%s %s %s %s %s\n", text, key.person, key.game,
                          key.challenge, deed_words[deed]);

  return write_journal (self, error);
}

/* Their own, and those of whoever was merged into them. */
static GPtrArray *
list_accounts (MalletteProgress *self, const char *person)
{
  const MallettePerson *owner = mallette_people_find (self->people, person);
  GPtrArray *accounts = g_ptr_array_new ();
  gpointer id, account;
  GHashTableIter iter;

  g_hash_table_iter_init (&iter, self->accounts);
  while (owner && g_hash_table_iter_next (&iter, &id, &account)) {
    if (mallette_people_find (self->people, id) == owner)
      g_ptr_array_add (accounts, account);
  }

  return accounts;
}

/* With no @day, the best ever. */
static MalletteMerit
find_merit (MalletteProgress *self, MalletteProgressKey key, guint32 day)
{
  g_autoptr (GPtrArray) accounts = list_accounts (self, key.person);
  g_autofree char *name = name_record (key);
  MalletteMerit merit = MALLETTE_MERIT_NONE;

  for (guint i = 0; i < accounts->len; i++) {
    const Record *record = g_hash_table_lookup (((Account *) accounts->pdata[i])->records, name);

    if (record && (!day || record->day == day))
      merit = MAX (merit, day ? record->merit : record->best);
  }

  return merit;
}

MalletteMerit
mallette_progress_get_merit (MalletteProgress *self, MalletteProgressKey key)
{
  return find_merit (self, key, 0);
}

MalletteMerit
mallette_progress_get_merit_of_day (MalletteProgress *self, MalletteProgressKey key, guint32 day)
{
  return find_merit (self, key, day);
}

static gboolean
has_game (gconstpointer account, gconstpointer game)
{
  return g_hash_table_contains (((const Account *) account)->games, game);
}

static gboolean
has_day (gconstpointer account, gconstpointer day)
{
  return g_hash_table_contains (((const Account *) account)->days, day);
}

gboolean
mallette_progress_has_begun (MalletteProgress *self, const char *person, const char *game)
{
  g_autoptr (GPtrArray) accounts = list_accounts (self, person);

  return g_ptr_array_find_with_equal_func (accounts, game, has_game, NULL);
}

guint
mallette_progress_count_streak (MalletteProgress *self, const char *person, guint32 today)
{
  g_autoptr (GPtrArray) accounts = list_accounts (self, person);
  guint n_days = 0;

  for (guint32 day = today; day > 0; day--) {
    if (g_ptr_array_find_with_equal_func (accounts, GUINT_TO_POINTER (day), has_day, NULL))
      n_days++;
    else if (day != today)
      break;
  }

  return n_days;
}
