#include <glib/gi18n-lib.h>

#include "core/mallette-error.h"
#include "core/mallette-paths.h"
#include "core/mallette-text.h"
#include "mallette-challenge-private.h"

#define MAX_FILE_SIZE (8 * 1024 * 1024)
#define N_WEEKDAYS 5
#define HARDEST_ON_WEEKDAYS 3

static const MalletteJsonMember members[] = {
  { "id", MALLETTE_JSON_STRING, TRUE },    { "difficulty", MALLETTE_JSON_INTEGER, TRUE },
  { "goal", MALLETTE_JSON_STRING, TRUE },  { "miss", MALLETTE_JSON_STRING },
  { "seats", MALLETTE_JSON_INTEGER },      { "options", MALLETTE_JSON_STRING },
  { "position", MALLETTE_JSON_STRING },    { "moves", MALLETTE_JSON_STRING },
  { "unseen", MALLETTE_JSON_STRING },      { "points", MALLETTE_JSON_INTEGER },
  { "needed", MALLETTE_JSON_INTEGER },     { "risk", MALLETTE_JSON_STRING },
  { "right", MALLETTE_JSON_OBJECT, TRUE }, { NULL },
};

static char *
find_file (const char *id)
{
  g_auto (GStrv) dirs = mallette_paths_get_plugin_dirs ();

  for (int i = 0; dirs[i]; i++) {
    g_autofree char *path = g_strconcat (dirs[i], G_DIR_SEPARATOR_S, id, ".challenges", NULL);

    if (g_file_test (path, G_FILE_TEST_IS_REGULAR))
      return g_steal_pointer (&path);
  }

  return NULL;
}

static GStrv
read_lines (const char *path, GError **error)
{
  g_autofree char *text = mallette_text_read_file (path, MAX_FILE_SIZE, error);

  return text ? g_strsplit (text, "\n", -1) : NULL;
}

static gboolean
is_blank (const char *line)
{
  return !line[strspn (line, " \t")];
}

guint
mallette_challenges_count (const char *id)
{
  g_autofree char *path = find_file (id);
  g_auto (GStrv) lines = path ? read_lines (path, NULL) : NULL;
  guint count = 0;

  for (int i = 0; lines && lines[i]; i++)
    count += !is_blank (lines[i]);

  return count;
}

/* Adds its id to @ids. */
static gboolean
check_challenge (JsonObject *object, GHashTable *ids, GError **error)
{
  const char *id;
  gint64 difficulty;

  if (!mallette_json_check_members (object, members, error))
    return FALSE;

  id = json_object_get_string_member (object, "id");
  if (!*id || id[strspn (id, "abcdefghijklmnopqrstuvwxyz0123456789-")] ||
      !g_hash_table_add (ids, (gpointer) id))
    return mallette_fail (
      error, MALLETTE_ERROR_MALFORMED,
      _ ("« id » doit être unique, et fait de minuscules, de chiffres et de traits d’union."));

  difficulty = json_object_get_int_member (object, "difficulty");
  if (difficulty < 1 || difficulty > MALLETTE_MAX_DIFFICULTY)
    /* Translators: %d is the limit. */
    return mallette_fail (error, MALLETTE_ERROR_MALFORMED, _ ("« difficulty » va de 1 à %d."),
                          MALLETTE_MAX_DIFFICULTY);

  return TRUE;
}

GPtrArray *
mallette_challenges_load (const MalletteGame *game, GError **error)
{
  g_autoptr (GPtrArray)
    challenges = g_ptr_array_new_with_free_func ((GDestroyNotify) mallette_challenge_unref);
  g_autoptr (GHashTable) ids = g_hash_table_new (g_str_hash, g_str_equal);
  g_autofree char *path = find_file (game->id);
  g_autofree char *name = path ? g_filename_display_name (path) : NULL;
  g_auto (GStrv) lines = path ? read_lines (path, error) : NULL;

  if (path && !lines) {
    g_prefix_error (error, "%s: ", name);
    return NULL;
  }

  for (int i = 0; lines && lines[i]; i++) {
    g_autoptr (JsonObject) object = NULL;
    MalletteChallenge *challenge;

    if (is_blank (lines[i]))
      continue;

    object = mallette_json_parse (lines[i], error);
    if (!object || !check_challenge (object, ids, error)) {
      g_prefix_error (error, "%s:%d: ", name, i + 1);
      return NULL;
    }

    challenge = g_rc_box_new (MalletteChallenge);
    *challenge = (MalletteChallenge){ game, g_steal_pointer (&object) };
    g_ptr_array_add (challenges, challenge);
  }

  if (challenges->len > 0)
    return g_steal_pointer (&challenges);

  /* Translators: %s is the name of a game. */
  mallette_fail (error, MALLETTE_ERROR_UNSUPPORTED, _ ("Le jeu « %s » n’a pas de défis."),
                 mallette_game_translate (game, game->name));

  return NULL;
}

/* An order that looks like a shuffle, and is the same everywhere. */
static int
compare_shuffled (const char *one, const char *other)
{
  guint64 key = mallette_mix (g_str_hash (one)), other_key = mallette_mix (g_str_hash (other));

  return key != other_key ? (key > other_key) - (key < other_key) : strcmp (one, other);
}

static int
compare_games (gconstpointer a, gconstpointer b)
{
  return compare_shuffled (*(const char *const *) a, *(const char *const *) b);
}

static int
compare_challenges (gconstpointer a, gconstpointer b)
{
  return compare_shuffled (mallette_challenge_get_id (*(MalletteChallenge *const *) a),
                           mallette_challenge_get_id (*(MalletteChallenge *const *) b));
}

/* The build names our games in the file `order`, and puts their challenges beside it. */
static GPtrArray *
list_daily_games (void)
{
  g_auto (GStrv) dirs = mallette_paths_get_plugin_dirs ();
  g_autofree char *path = g_build_filename (dirs[0], "order", NULL), *text = NULL;
  GPtrArray *games = g_ptr_array_new_with_free_func (g_free);
  g_auto (GStrv) ids = NULL;

  if (g_file_get_contents (path, &text, NULL, NULL))
    ids = g_strsplit (g_strchomp (text), " ", -1);

  for (int i = 0; ids && ids[i]; i++) {
    g_autofree char *file = g_strconcat (dirs[0], G_DIR_SEPARATOR_S, ids[i], ".challenges", NULL);

    if (g_file_test (file, G_FILE_TEST_IS_REGULAR))
      g_ptr_array_add (games, g_strdup (ids[i]));
  }
  g_ptr_array_sort (games, compare_games);

  return games;
}

/* Leaves in @challenges the hard ones or the others, if there are any. */
static void
keep_grade (GPtrArray *challenges, gboolean hard)
{
  g_autoptr (GArray) misfits = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint i = 0; i < challenges->len; i++) {
    if ((mallette_challenge_get_difficulty (challenges->pdata[i]) > HARDEST_ON_WEEKDAYS) != hard)
      g_array_append_val (misfits, i);
  }
  for (guint i = misfits->len < challenges->len ? misfits->len : 0; i > 0; i--)
    g_ptr_array_remove_index (challenges, g_array_index (misfits, guint, i - 1));
}

MalletteChallenge *
mallette_challenge_of_the_day (MalletteRegistry *registry, GDateTime *date, GError **error)
{
  g_autoptr (GDate) calendar = g_date_new_dmy (
    g_date_time_get_day_of_month (date), g_date_time_get_month (date), g_date_time_get_year (date));
  g_autoptr (GPtrArray) games = list_daily_games ();
  g_autoptr (GPtrArray) challenges = NULL;
  /* The first Julian day is a Monday. Weekdays and weekends each count their own days. */
  guint week = (g_date_get_julian (calendar) - 1) / 7,
        rank = (g_date_get_julian (calendar) - 1) % 7;
  gboolean is_weekend = rank >= N_WEEKDAYS;
  guint day = week * (is_weekend ? 7 - N_WEEKDAYS : N_WEEKDAYS) + rank;
  const MalletteGame *game;

  if (games->len == 0) {
    mallette_fail (error, MALLETTE_ERROR_UNSUPPORTED, _ ("Aucun défi n’est installé."));
    return NULL;
  }

  game = mallette_registry_find (registry, games->pdata[day % games->len], error);
  challenges = game ? mallette_challenges_load (game, error) : NULL;
  if (!challenges)
    return NULL;

  keep_grade (challenges, is_weekend);
  g_ptr_array_sort (challenges, compare_challenges);

  return mallette_challenge_ref (challenges->pdata[day / games->len % challenges->len]);
}

MalletteChallenge *
mallette_challenge_ref (MalletteChallenge *self)
{
  return g_rc_box_acquire (self);
}

static void
clear_challenge (gpointer data)
{
  json_object_unref (((MalletteChallenge *) data)->object);
}

void
mallette_challenge_unref (MalletteChallenge *self)
{
  g_rc_box_release_full (self, clear_challenge);
}

static const char *
get_text (MalletteChallenge *self, const char *member)
{
  return json_object_get_string_member_with_default (self->object, member, NULL);
}

const MalletteGame *
mallette_challenge_get_game (MalletteChallenge *self)
{
  return self->game;
}

const char *
mallette_challenge_get_id (MalletteChallenge *self)
{
  return get_text (self, "id");
}

int
mallette_challenge_get_difficulty (MalletteChallenge *self)
{
  return (int) json_object_get_int_member (self->object, "difficulty");
}

const char *
mallette_challenge_get_sentence (MalletteChallenge *self, const char *member)
{
  const char *text = get_text (self, member);

  return text && *text ? mallette_game_translate (self->game, text) : text;
}

const char *
mallette_challenge_get_goal (MalletteChallenge *self)
{
  return mallette_challenge_get_sentence (self, "goal");
}

const char *
mallette_challenge_get_source_goal (MalletteChallenge *self)
{
  return get_text (self, "goal");
}

MalletteCards
mallette_challenge_get_unseen (MalletteChallenge *self)
{
  const char *words = get_text (self, "unseen");
  MalletteCards unseen = 0;

  for (int card = 0; words && card < MALLETTE_N_CARDS; card++) {
    if (strstr (words, mallette_card_get_word (card)))
      unseen |= MALLETTE_CARD_BIT (card);
  }

  return unseen;
}

static int
get_count (MalletteChallenge *self, const char *member)
{
  gint64 count = json_object_get_int_member_with_default (self->object, member, -1);

  return CLAMP (count, -1, G_MAXINT);
}

int
mallette_challenge_get_points (MalletteChallenge *self)
{
  return get_count (self, "points");
}

int
mallette_challenge_get_needed (MalletteChallenge *self)
{
  return get_count (self, "needed");
}

void
mallette_challenge_prefix_error (MalletteChallenge *self, GError **error)
{
  /* Translators: %s is the id of a challenge. What is wrong with it follows. */
  g_prefix_error (error, _ ("Défi « %s » : "), mallette_challenge_get_id (self));
}

MalletteMatch *
mallette_challenge_start (MalletteChallenge *self, GError **error)
{
  gint64 n_seats = json_object_get_int_member_with_default (self->object, "seats", 0);
  MalletteExample example = { CLAMP (n_seats, -1, MALLETTE_MAX_SEATS + 1),
                              get_text (self, "options"), get_text (self, "position"),
                              get_text (self, "moves") };
  g_autoptr (MalletteMatch) match = mallette_match_new_for_example (self->game, &example, error);
  int solver = match ? mallette_match_get_actor (match) : MALLETTE_NOBODY;

  if (solver < 0) {
    if (match)
      mallette_fail (error, MALLETTE_ERROR_MALFORMED, _ ("Ce n’est à aucun joueur de jouer."));
    mallette_challenge_prefix_error (self, error);
    return NULL;
  }

  for (int seat = 0; seat < mallette_match_get_setup (match)->n_seats; seat++)
    mallette_match_set_seat (match, seat, NULL,
                             seat == solver ? MALLETTE_LEVEL_HUMAN : MALLETTE_LEVEL_EXPERT);
  mallette_match_name_seats (match);
  mallette_match_get_facts (match)->seed = g_str_hash (mallette_challenge_get_id (self));
  mallette_match_get_facts (match)->started = 0;
  /* The solver has not seen the earlier steps being played. */
  mallette_match_get_facts (match)->aid = self->game->aid != NULL;

  return g_steal_pointer (&match);
}
